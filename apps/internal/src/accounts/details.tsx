import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { NoValue, PlainText } from "@ronda/ui";
import type { ReactElement } from "react";

type Item = [label: string, value: ReactElement | string | null];

/** Labelled values in two columns, for a card too wide to read `Facts` across. */
export function Details({ items }: { items: (Item | false)[] }) {
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: "grid",
        gridTemplateColumns: "repeat(2, minmax(0, 1fr))",
        gap: 2,
      }}
    >
      {items
        .filter((item) => item !== false)
        .map(([label, value]) => (
          <div key={label}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {label}
            </Typography>
            <Typography component="dd" sx={{ fontWeight: 500 }}>
              {!value && <NoValue />}
              {typeof value === "string" ? (
                <PlainText>{value}</PlainText>
              ) : (
                value
              )}
            </Typography>
          </div>
        ))}
    </Box>
  );
}
