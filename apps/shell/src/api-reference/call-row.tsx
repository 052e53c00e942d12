import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { Tag, type Tone } from "@ronda/ui";
import { memo, useEffect, useRef } from "react";
import { Link } from "react-router-dom";
import { CallDetails } from "./call-details";
import { Code } from "./code";
import type { Call } from "./document";

const TONES: Record<string, Tone> = {
  GET: "info",
  POST: "success",
  PUT: "warning",
  DELETE: "error",
};

interface CallRowProps {
  call: Call;
  isOpen: boolean;
  /** The address's query, which opening and closing keep. */
  search: string;
}

export const CallRow = memo(function CallRow({
  call,
  isOpen,
  search,
}: CallRowProps) {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) row.current?.scrollIntoView({ block: "start" });
  }, [isOpen]);

  return (
    <Box
      component="li"
      ref={row}
      sx={{
        scrollMarginTop: 72,
        "& + &": { borderTop: 1, borderColor: "divider" },
      }}
    >
      <Box
        component={Link}
        to={{ search, hash: isOpen ? "" : call.id }}
        replace
        aria-expanded={isOpen}
        sx={{
          display: "grid",
          gridTemplateColumns: "60px minmax(0, 1fr)",
          gap: 1,
          px: 2,
          py: 1.25,
          color: "inherit",
          textDecoration: "none",
          outlineOffset: -2,
          bgcolor: isOpen ? "background.subtle" : undefined,
          "&:hover": { bgcolor: "background.subtle" },
        }}
      >
        <span>
          <Tag tone={TONES[call.method]}>{call.method}</Tag>
        </span>
        <span>
          <Code isStrong>{call.path}</Code>
          <Typography
            lang="en"
            variant="body2"
            component="span"
            color="textSecondary"
            sx={{ display: "block" }}
          >
            {call.summary}
          </Typography>
        </span>
      </Box>
      {isOpen && <CallDetails call={call} />}
    </Box>
  );
});
