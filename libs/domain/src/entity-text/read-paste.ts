import type { EntityType, NameType } from "../entity";
import { cellsOf, rowsOf, unwrapped, type Cell } from "./paste-cells";
import { readLabel, typeOf, type Label } from "./paste-labels";
import { readCell, type Reading } from "./read-cell";
import { readEntity } from "./read-entity";

export type Pasted = { line: number } & (Reading | { heading: string });

interface Heading {
  labels: (Label | undefined)[];
  separator?: string;
}

/**
 * Every part of a pasted text, in order: an entity, a heading, or words that
 * were not understood. `bareNames` is the type of what nothing else explains.
 */
export function* readPaste(
  text: string,
  bareNames?: NameType,
): Generator<Pasted> {
  const lines = rowsOf(text);
  let heading: Heading | undefined;

  for (const [index, { written, line }] of lines.entries()) {
    const cells = cellsOf(written, heading?.separator);
    // Among bare names, `user` is one of them unless it stands as a heading would.
    const mayHead =
      !bareNames ||
      written.trim().endsWith(":") ||
      (index === 0 && !written.includes(", "));
    if (mayHead && isHeading(cells, lines[index + 1]?.written)) {
      const separator = /[\t,;|]/.exec(written)?.[0];
      heading = { labels: labelsOf(cells), separator };
      yield { line, heading: written.trim() };
    } else {
      for (const one of readRow(cells, heading, bareNames))
        yield { line, ...one };
    }
  }
}

const labelsOf = (cells: Cell[]) =>
  cells.map(({ text }) => readLabel(unwrapped(text)));

function isHeading(cells: Cell[], nextLine = ""): boolean {
  const labels = labelsOf(cells).filter(Boolean);
  if (!labels.length || cells.some(({ text }) => readEntity(text)))
    return false;
  const filled = cells.filter(({ text }) => text);
  if (filled.length === 1 || labels.length > 1 || labels[0] === "any")
    return true;
  // `host,web-1` is a row, and `host,notes` heads rows that have no label.
  const below = cellsOf(nextLine, ",");
  return below.length === cells.length && !labelsOf(below).some(Boolean);
}

function* readRow(
  cells: Cell[],
  heading: Heading | undefined,
  bareNames?: NameType,
): Generator<Reading> {
  const labels = labelsOf(cells).map(typeOf);
  // A row's own label is for the cell after it, or at the end for the one before.
  const isLabel = (type?: EntityType) => type && type !== bareNames;
  const at = cells.length > 1 ? labels.findIndex(isLabel) : -1;
  const labelled = cells[at + 1]?.text ? at + 1 : at - 1;

  for (const [index, cell] of cells.entries()) {
    const column = typeOf(heading?.labels[cell.column]);
    if (!cell.text || (index === at && !column)) continue;
    const own = index === labelled ? labels[at] : undefined;
    yield* readCell(cell, column ?? own, bareNames);
  }
}
