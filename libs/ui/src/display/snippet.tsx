import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import { MONO_FONT } from "../theme";

interface SnippetProps {
  text: string;
  /** The buttons that take it away. */
  children: ReactNode;
}

/** Text to be pasted elsewhere. Where no button may copy, one click selects it. */
export function Snippet({ text, children }: SnippetProps) {
  return (
    <div>
      <Box
        component="code"
        sx={{
          display: "block",
          px: 1.5,
          py: 1.25,
          border: 1,
          borderColor: "divider",
          borderRadius: 1,
          bgcolor: "background.subtle",
          font: `12.5px / 1.7 ${MONO_FONT}`,
          whiteSpace: "pre-wrap",
          overflowWrap: "anywhere",
          userSelect: "all",
        }}
      >
        {text}
      </Box>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1, mt: 1.5 }}>
        {children}
      </Box>
    </div>
  );
}
