import Link from "@mui/material/Link";
import { useFormatNumber } from "@ronda/ui";
import type { ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";

interface CountLinkProps {
  /** The list that holds exactly `count` rows. */
  to: string;
  count: number;
  /** Where counting stops. */
  max?: number;
  children: ReactNode;
}

export function CountLink(props: CountLinkProps) {
  const { to, count, max = Infinity, children } = props;
  const formatNumber = useFormatNumber();

  return (
    <Link
      component={RouterLink}
      to={to}
      color="inherit"
      underline="none"
      sx={{
        display: "flex",
        alignItems: "center",
        justifyContent: "space-between",
        gap: 2,
        minHeight: 34,
        mx: -1,
        px: 1,
        borderRadius: 0.75,
        fontVariantNumeric: "tabular-nums",
        "&:hover": { bgcolor: "action.hover" },
      }}
    >
      {children}{" "}
      <b>{count > max ? `${formatNumber(max)}+` : formatNumber(count)}</b>
    </Link>
  );
}
