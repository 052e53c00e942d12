import type { Mark } from "./rich-text";

export interface MarkedText {
  text: string;
  marks?: Mark[];
}

export type Format =
  { type: "bold" | "italic" | "code" } | { type: "link"; href: string };

/** A stretch of text with one look. */
export interface Span {
  text: string;
  formats: Format[];
}

const ORDER = ["link", "bold", "italic", "code"] as const;

/**
 * Cuts text wherever a mark starts or ends. Marks may overlap or overrun the
 * text; where two links overlap, the one that starts later wins.
 */
export function spansOf({ text, marks = [] }: MarkedText): Span[] {
  const edges = marks
    .flatMap(({ from, to }) => [from, to])
    .map(
      // An edge inside a surrogate pair would show each half as an escape.
      (edge) => ((text.codePointAt(edge - 1) ?? 0) > 0xffff ? edge + 1 : edge),
    );
  const cuts = [...new Set([...edges, text.length])]
    .filter((cut) => cut > 0 && cut <= text.length)
    .sort((a, b) => a - b);
  const sweeps = ORDER.map((type) =>
    sweepOf(marks.filter((mark) => mark.type === type)),
  );

  return cuts.map((to, index) => {
    const from = cuts[index - 1] ?? 0;
    const formats = sweeps
      .flatMap((markAt) => markAt(from) ?? [])
      .map(formatOf);
    return { text: text.slice(from, to), formats };
  });
}

/** Finds the mark over each of a rising series of places, in one pass in all. */
function sweepOf(marks: Mark[]) {
  const waiting = marks.toSorted((a, b) => b.from - a.from);
  const started: Mark[] = [];

  return (place: number) => {
    while ((waiting.at(-1)?.from ?? Infinity) <= place) {
      started.push(...waiting.splice(-1));
    }
    while ((started.at(-1)?.to ?? Infinity) <= place) started.pop();
    return started.at(-1);
  };
}

/** The reverse of `spansOf`: one mark for each unbroken run of a format. */
export function markedTextOf(spans: Span[]): MarkedText {
  const marks: Mark[] = [];
  const latest = new Map<string, Mark>();
  let text = "";

  for (const span of spans) {
    if (!span.text) continue;
    const from = text.length;
    text += span.text;
    for (const format of span.formats) {
      const key = JSON.stringify(format);
      const run = latest.get(key);
      if (run && run.to >= from) {
        run.to = text.length;
      } else {
        const mark = { ...format, from, to: text.length };
        marks.push(mark);
        latest.set(key, mark);
      }
    }
  }
  return marks.length ? { text, marks } : { text };
}

function formatOf(mark: Mark): Format {
  return mark.type === "link"
    ? { type: "link", href: mark.href }
    : { type: mark.type };
}
