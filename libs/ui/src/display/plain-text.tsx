import Box from "@mui/material/Box";
import { visibleText } from "@ronda/domain";

interface PlainTextProps {
  children: string;
  /** Cuts the text off with an ellipsis after this many lines. */
  lines?: number;
}

/** Text that a user wrote: hidden characters show, and long strings wrap. */
export function PlainText({ children, lines }: PlainTextProps) {
  return (
    <Box
      component="span"
      sx={[
        { overflowWrap: "anywhere", whiteSpace: "pre-wrap" },
        lines !== undefined && {
          display: "-webkit-box",
          WebkitBoxOrient: "vertical",
          WebkitLineClamp: lines,
          overflow: "hidden",
        },
        lines === 1 && { wordBreak: "break-all" },
      ]}
    >
      {visibleText(children)}
    </Box>
  );
}
