import { spansOf, type Format, type MarkedText } from "@ronda/domain";
import { COLORS } from "./theme";
import type { Run } from "./wrap";

/** A PDF holds an address in ASCII, as `URL` writes it. */
export function linkTo(href: string): Partial<Run> {
  if (!URL.canParse(href)) return {};
  const link = new URL(href).href;
  return { link, color: COLORS.primary, decoration: "underline" };
}

function lookOf(format: Format, size: number): Partial<Run> {
  switch (format.type) {
    case "bold":
      return { bold: true };
    case "italic":
      return { italics: true };
    case "code":
      return { font: "Code", fontSize: size * 0.93, color: COLORS.primary };
    case "link":
      return linkTo(format.href);
  }
}

export function runsOf(marked: MarkedText, size: number): Run[] {
  return spansOf(marked).map(({ text, formats }) =>
    formats.reduce<Run>(
      (run, format) => ({ ...run, ...lookOf(format, size) }),
      { text },
    ),
  );
}
