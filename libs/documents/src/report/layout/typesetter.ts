import type { Language } from "@ronda/domain";
import type { ContentText, Style } from "pdfmake/interfaces";
import { foldEmptyLines, ReportTooLarge } from "../limits";
import { printableRuns, wrap, type Metrics, type Run } from "./wrap";

export type Words = string | Run[];

/** Text that is ready to print, a node for each line. */
export interface Lines {
  stack: ContentText[];
}

/** Every text of a report goes through here: pdfmake is told to wrap nothing. */
export function typesetter(
  metrics: Metrics,
  language: Language,
  maxLines = Infinity,
) {
  let room = maxLines;

  function spend(lines: number): void {
    room -= lines;
    if (room < 0) throw new ReportTooLarge(language);
  }

  function linesOf(words: Words, width: number, style: Style) {
    const runs = typeof words === "string" ? [{ text: words }] : words;
    const shown = runs.flatMap((run) =>
      printableRuns(
        { ...style, ...run, text: foldEmptyLines(run.text, language) },
        metrics,
      ),
    );
    return wrap(shown, width, metrics, room + 1);
  }

  return {
    /** Counts what is not text, such as a picture, as so many lines. */
    spend,

    set: (words: Words, width: number, style: Style = {}): Lines => ({
      stack: linesOf(words, width, style).map(({ runs }) => {
        spend(1);
        const [first = { ...style, text: " " }, second] = runs;
        return second ? { text: runs } : first;
      }),
    }),

    /** Of its longest line, were nothing wrapped. */
    widthOf: (words: Words, style: Style = {}) =>
      linesOf(words, Infinity, style).reduce(
        (most, { width }) => Math.max(most, width),
        0,
      ),
  };
}

export type Typesetter = ReturnType<typeof typesetter>;
