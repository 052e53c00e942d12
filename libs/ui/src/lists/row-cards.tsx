import Box from "@mui/material/Box";
import { Fact, Facts } from "../layout";
import type { RowsProps } from "./column";

/** A table's rows stacked for a narrow screen, so that nothing scrolls sideways. */
export function RowCards<Row>({
  label,
  columns,
  rows,
  rowKey,
}: RowsProps<Row>) {
  const [title, ...rest] = columns;
  const tags = rest.filter((column) => column.onCard === "bare");
  const feet = rest.filter((column) => column.onCard === "last");
  const facts = rest.filter((column) => !column.onCard);

  return (
    <Box
      component="ul"
      aria-label={label}
      sx={{ m: 0, p: 0, listStyle: "none" }}
    >
      {rows.map((row) => (
        <Box
          component="li"
          key={rowKey(row)}
          sx={{
            position: "relative",
            display: "grid",
            gap: 1.25,
            p: 2,
            "& + &": { borderTop: 1, borderColor: "divider" },
            "& dl > :has(> dd > [data-no-value]:only-child)": {
              display: "none",
            },
          }}
        >
          <Box sx={{ minWidth: 0 }}>{title?.cell(row)}</Box>
          {tags.length > 0 && (
            <Box
              sx={{
                display: "flex",
                flexWrap: "wrap",
                alignItems: "center",
                gap: 1,
                typography: "body2",
              }}
            >
              {tags.map((column) => (
                <Box key={column.id} sx={{ "&:empty": { display: "none" } }}>
                  {column.cell(row)}
                </Box>
              ))}
            </Box>
          )}
          {facts.length > 0 && (
            <Facts>
              {facts.map((column) => (
                <Fact key={column.id} label={column.header}>
                  {column.cell(row)}
                </Fact>
              ))}
            </Facts>
          )}
          {feet.map((column) => (
            <Box key={column.id} sx={{ "&:empty": { display: "none" } }}>
              {column.cell(row)}
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}
