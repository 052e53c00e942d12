import type { ContentText, Style } from "pdfmake/interfaces";
import { printableRuns, wrap, type Metrics, type Run } from "./wrap";

export type Words = string | Run[];

/** Text that is ready to print, a node for each line. */
export interface Lines {
  stack: ContentText[];
}

/** Every text of a report goes through here: pdfmake is told to wrap nothing. */
export function typesetter(metrics: Metrics) {
  function linesOf(words: Words, width: number, style: Style) {
    const runs = typeof words === "string" ? [{ text: words }] : words;
    const shown = runs.flatMap((run) =>
      printableRuns({ ...style, ...run }, metrics),
    );
    return wrap(shown, width, metrics);
  }

  return {
    set: (words: Words, width: number, style: Style = {}): Lines => ({
      stack: linesOf(words, width, style).map(({ runs }) => {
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
