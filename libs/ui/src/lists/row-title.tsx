import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import { PlainText } from "../display";

interface RowTitleProps {
  title: string;
  /** The link covers the nearest positioned ancestor: the whole row or card. */
  to?: string;
  caption?: string;
  picture?: ReactNode;
}

export function RowTitle({ title, to, caption, picture }: RowTitleProps) {
  // Only a row that leads to its whole text may cut it short.
  const text = <PlainText lines={to ? 2 : undefined}>{title}</PlainText>;

  return (
    <Box sx={{ display: "flex", alignItems: "center", gap: 1.5, minWidth: 0 }}>
      {picture}
      <Box sx={{ minWidth: 0 }}>
        <Typography component="div" sx={{ fontWeight: 550, lineHeight: 1.43 }}>
          {to ? (
            <Link
              component={RouterLink}
              to={to}
              color="inherit"
              underline="none"
              sx={{
                display: "block",
                "&::after": { content: '""', position: "absolute", inset: 0 },
              }}
            >
              {text}
            </Link>
          ) : (
            text
          )}
        </Typography>
        {caption && (
          <Typography variant="caption" component="div" color="textSecondary">
            <PlainText lines={to ? 1 : undefined}>{caption}</PlainText>
          </Typography>
        )}
      </Box>
    </Box>
  );
}
