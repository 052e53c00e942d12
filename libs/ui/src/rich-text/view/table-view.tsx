import type { BlockOf } from "../model/outline";
import type { MarkedText } from "../model/spans";
import { cellsOf } from "../model/table";
import { InlineText } from "./inline-text";
import { Scroller } from "./scroller";
import { useTexts } from "./texts";
import { useShowMore } from "./use-show-more";

export function TableView({ table }: { table: BlockOf<"table"> }) {
  const t = useTexts();
  const cells = cellsOf(table);
  const headings = table.data.withHeadings ? cells[0] : undefined;
  const [rows, showMore] = useShowMore(headings ? cells.slice(1) : cells);

  return (
    <Scroller label={t("table")}>
      <table>
        {headings && (
          <thead>
            <Row cells={headings} as="th" />
          </thead>
        )}
        <tbody>
          {rows.map((row, index) => (
            <Row key={index} cells={row} as="td" />
          ))}
        </tbody>
      </table>
      {showMore}
    </Scroller>
  );
}

function Row({ cells, as: Cell }: { cells: MarkedText[]; as: "th" | "td" }) {
  return (
    <tr>
      {cells.map((cell, index) => (
        <Cell key={index}>
          <InlineText {...cell} />
        </Cell>
      ))}
    </tr>
  );
}
