import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import type { Severity } from "@ronda/domain";
import { PlainText, SeverityTag } from "@ronda/ui";
import type { ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";

export interface Rated {
  _id: string;
  title: string;
  severity: Severity;
}

interface SeverityLinksProps<Row> {
  rows: Row[];
  pathOf: (id: string) => string;
  endOf?: (row: Row) => ReactNode;
}

export function SeverityLinks<Row extends Rated>(
  props: SeverityLinksProps<Row>,
) {
  return (
    <Box component="ul" sx={{ display: "grid", gap: 1.25, m: 0, p: 0 }}>
      {props.rows.map((row) => (
        <Box
          component="li"
          key={row._id}
          sx={{ display: "flex", alignItems: "start", gap: 1 }}
        >
          <Box sx={{ display: "flex", minWidth: 80, flexShrink: 0 }}>
            <SeverityTag severity={row.severity} />
          </Box>
          <Link
            component={RouterLink}
            to={props.pathOf(row._id)}
            sx={{ mr: "auto" }}
          >
            <PlainText lines={2}>{row.title}</PlainText>
          </Link>
          {props.endOf?.(row)}
        </Box>
      ))}
    </Box>
  );
}
