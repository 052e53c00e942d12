import { codePointOf } from "@ronda/domain";
import type { Style } from "pdfmake/interfaces";
import { BODY_SIZE } from "./theme";

export interface Run extends Style {
  text: string;
  link?: string;
}

/** A character's width in a style's font, in ems. Undefined if the font lacks it. */
export type Metrics = (style: Style) => (code: number) => number | undefined;

/** A font may map these, but to nothing that can be seen. */
const UNSEEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;

const codeOf = (character: string) => character.codePointAt(0) ?? 0;

/** A character that the font lacks is set in the code font, or as its code point. */
export function printableRuns(run: Run, metrics: Metrics): Run[] {
  const text = run.text.replaceAll("\r\n", "\n").replaceAll("\t", "    ");
  const runs: Run[] = [];
  for (const [piece, odd] of text.matchAll(/[\n -~]+|(.)/gsu)) {
    const has = (font = run.font) =>
      metrics({ ...run, font })(codeOf(piece)) !== undefined;
    const isShown = !odd || (!UNSEEN.test(odd) && (has() || has("Code")));
    const font = odd && isShown && !has() ? "Code" : run.font;
    const shown = isShown ? piece : codePointOf(piece);
    const last = runs.at(-1);
    if (last && last.font === font) last.text += shown;
    else runs.push({ ...run, font, text: shown });
  }
  return runs;
}

export interface Line {
  runs: Run[];
  width: number;
}

/**
 * Breaks after a space or before a code point, and within a word that fills a
 * whole line. pdfmake's own wrapping takes time by the square of a text's
 * length, and would not say how tall the result is. It stops at `most` lines.
 */
export function wrap(
  runs: Run[],
  limit: number,
  metrics: Metrics,
  most = Infinity,
): Line[] {
  const text = runs.map((run) => run.text).join("");
  const take = cutterOf(runs);
  const lines: Line[] = [];
  let [start, at, width] = [0, 0, 0];
  let chance = { at, width };

  function endLine(end: typeof chance) {
    lines.push({ runs: take(end.at - start), width: end.width });
    start = end.at;
    width -= end.width;
  }

  for (const run of runs) {
    const advanceOf = metrics(run);
    for (const character of run.text) {
      if (lines.length >= most) return lines;
      if (text.startsWith("<U+", at)) chance = { at, width };
      const advance =
        (advanceOf(codeOf(character)) ?? 0) * (run.fontSize ?? BODY_SIZE);
      // One space may hang over the edge, so that no line starts with it.
      const needs = character === " " ? 0 : advance;
      while (character !== "\n" && width + needs > limit && at > start) {
        endLine(chance.at > start ? chance : { at, width });
      }
      at += character.length;
      if (character === "\n") endLine({ at, width });
      else width += advance;
      if (character === " ") chance = { at, width };
    }
  }
  if (at > start || lines.length === 0) endLine({ at, width });
  return lines;
}

/** Hands out the runs' text from the start, so many code units at a time. */
function cutterOf(runs: Run[]) {
  let [index, offset] = [0, 0];
  return (length: number) => {
    const taken: Run[] = [];
    for (let run; length > 0 && (run = runs[index]);) {
      const text = run.text.slice(offset, offset + length);
      taken.push({ ...run, text: text.replace("\n", "") });
      length -= text.length;
      offset += text.length;
      if (offset === run.text.length) [index, offset] = [index + 1, 0];
    }
    return taken.filter(({ text }) => text);
  };
}
