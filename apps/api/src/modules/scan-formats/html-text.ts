import { Parser } from "htmlparser2";

const BREAKS = new Map([
  ["p", "\n\n"],
  ["ul", "\n\n"],
  ["ol", "\n\n"],
  ["pre", "\n\n"],
  ["table", "\n\n"],
  ["h4", "\n\n"],
  ["div", "\n"],
  ["br", "\n"],
  ["tr", "\n"],
  ["td", " "],
  ["li", "\n- "],
]);

/** The words of some HTML, in its paragraphs and lists. */
export function htmlText(html: string | undefined): string | undefined {
  if (!html) return undefined;
  let text = "";
  new Parser({
    onopentagname: (name) => (text += BREAKS.get(name) ?? ""),
    ontext: (words) => (text += words.replace(/\s+/g, " ")),
    onclosetag(name) {
      if (BREAKS.get(name) === "\n\n") text += "\n\n";
    },
  }).end(html);
  const lines = text.split("\n").map((line) => line.trim());
  return (
    lines
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim() || undefined
  );
}
