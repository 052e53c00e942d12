import MarkdownIt, { type StateInline } from "markdown-it";
import { AFTER_CLOSING, AFTER_OPENING, BEFORE_OPENING, LINK } from "./syntax";

/**
 * Only the rules whose result a document can store. Quotes, rules, images, HTML,
 * escapes and entities stay as the text that they were written with.
 */
export const parser = new MarkdownIt("zero", { maxNesting: 40 })
  .enable(["code", "fence", "heading", "list", "table"])
  .enable(["backticks", "emphasis"])
  // It would turn NUL into U+FFFD.
  .disable("normalize");

parser.inline.State = class extends parser.inline.State {
  override scanDelims(start: number, canSplitWord: boolean) {
    const run = super.scanDelims(start, canSplitWord);
    const before = this.src[start - 1] ?? " ";
    const after = this.src[start + run.length] ?? " ";
    const star = this.src[start] === "*";

    run.can_open &&=
      star && BEFORE_OPENING.test(before) && AFTER_OPENING.test(after);
    run.can_close &&= star && AFTER_CLOSING.test(after);
    return run;
  }
};

parser.inline.ruler.before("backticks", "backticks_in_word", backticksInWord);
parser.inline.ruler.push("exact_link", exactLink);

/** Keeps the backticks of alert`1` as text. */
function backticksInWord(state: StateInline): boolean {
  const before = state.src[state.pos - 1] ?? " ";
  if (state.src[state.pos] !== "`") return false;
  if (BEFORE_OPENING.test(before) || /[*/]/.test(before)) return false;

  while (state.src[state.pos] === "`") state.pending += state.src[state.pos++];
  return true;
}

const LINK_HERE = new RegExp(LINK, "y");

/** The standard rule decodes the address, drops a title and takes `a[0]()` for a link. */
function exactLink(state: StateInline): boolean {
  const { src, pos, posMax } = state;
  LINK_HERE.lastIndex = pos;
  const [whole, label, href] = LINK_HERE.exec(src) ?? [];
  if (!whole || !label || !href || src[pos - 1] === "!") return false;

  state.push("link_open", "a", 1).attrSet("href", href);
  state.pos = pos + 1;
  state.posMax = state.pos + label.length;
  state.md.inline.tokenize(state);
  state.push("link_close", "a", -1);
  state.pos = pos + whole.length;
  state.posMax = posMax;
  return true;
}
