import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import type { ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import { useFormatNumber } from "../display";
import { fillOf, type Series } from "./series";

interface LegendProps {
  series: Series[];
  /** The point whose values it gives, and that point's name. */
  at: number;
  name: string;
}

export function Legend({ series, at, name }: LegendProps) {
  const formatNumber = useFormatNumber();

  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        gap: "4px 16px",
        typography: "body2",
        fontVariantNumeric: "tabular-nums",
      }}
    >
      <Box sx={{ width: { xs: "100%", sm: 96 }, fontWeight: 600 }}>{name}</Box>
      {series.map((one, index) => (
        <Entry key={one.label} to={one.pathAt?.(at)}>
          <Box
            sx={{
              width: 14,
              height: 14,
              borderRadius: 0.5,
              ...fillOf(one, index),
            }}
          />
          <Box sx={{ color: "text.secondary" }}>{one.label}</Box>{" "}
          <b>{formatNumber(one.values[at] ?? 0)}</b>
        </Entry>
      ))}
    </Box>
  );
}

const ENTRY = { display: "flex", alignItems: "center", gap: 0.75 };

function Entry({ to, children }: { to?: string; children: ReactNode }) {
  return to ? (
    <Link
      component={RouterLink}
      to={to}
      color="inherit"
      underline="hover"
      sx={ENTRY}
    >
      {children}
    </Link>
  ) : (
    <Box sx={ENTRY}>{children}</Box>
  );
}
