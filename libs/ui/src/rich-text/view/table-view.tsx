import { cellsOf, widthOf, type BlockOf, type MarkedText } from "@ronda/domain";
import { InlineText } from "./inline-text";
import { Scroller } from "./scroller";
import { useTexts } from "./texts";
import { useShowMore } from "./use-show-more";

export function TableView({ table }: { table: BlockOf<"table"> }) {
  const t = useTexts();
  const { data } = table;
  const [height, moreRows] = useShowMore(data.content.length);
  const [width, moreColumns] = useShowMore(widthOf(data), 30);
  const rows = cellsOf(
    { ...data, content: data.content.slice(0, height) },
    width,
  );
  const headings = data.withHeadings ? rows.shift() : undefined;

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
      {moreRows}
      {moreColumns}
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
