import { InputRule, type Mark } from "@tiptap/core";
import { Bold } from "@tiptap/extension-bold";
import { Code } from "@tiptap/extension-code";
import { Italic } from "@tiptap/extension-italic";
import { AFTER_OPENING, BEFORE_OPENING } from "../markdown/syntax";
import { Link } from "./link";

const WORD_START = `(?<=^|${BEFORE_OPENING.source})`;
// An open backtick means code is being typed, and stars in it are just stars.
const OUTSIDE_CODE = "(?<=^[^`]*)";
const WORDS = `(?=${AFTER_OPENING.source})[^*]*[^*\\s]`;

/** Replaces a mark's own rules, which would turn __proto__ into bold. */
function typedBetween<Options>(
  mark: Mark<Options>,
  delimiter: string,
  inside: string,
) {
  const edge = delimiter.replaceAll("*", "\\*");
  const start = delimiter === "`" ? WORD_START : WORD_START + OUTSIDE_CODE;

  return mark.extend({
    addPasteRules: () => [],
    addInputRules() {
      return [
        new InputRule({
          find: new RegExp(`${start}${edge}(${inside})${edge}$`, "u"),
          handler: ({ state: { tr }, range: { from, to }, match }) => {
            const end = from + (match[1] ?? "").length;
            tr.delete(end + delimiter.length, to)
              .delete(from, from + delimiter.length)
              .addMark(from, end, this.type.create())
              .removeStoredMark(this.type);
          },
        }),
      ];
    },
  });
}

export const MARKS = [
  Link,
  typedBetween(Bold, "**", WORDS),
  typedBetween(Italic, "*", WORDS),
  // Stored marks may overlap, so code does not push the others out.
  typedBetween(Code, "`", "[^`]+").extend({ excludes: "code" }),
];
