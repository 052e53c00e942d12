import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { PlainText, useDocumentTitle, type Tone } from "@ronda/ui";
import type { ReactNode } from "react";

interface PromptProps {
  title: string;
  text: string;
  icon?: ReactNode;
  tone?: Tone;
  /** A form, or the ways on. */
  children?: ReactNode;
}

/** One screen of a flow: what has happened, and what to do about it. */
export function Prompt(props: PromptProps) {
  const { title, text, icon, tone = "primary", children } = props;
  useDocumentTitle(title);

  return (
    <div>
      {icon && (
        <Box
          sx={{
            display: "flex",
            width: "fit-content",
            p: 1.5,
            mb: 2,
            borderRadius: 1.5,
            bgcolor: `${tone}.tint`,
            color: `${tone}.ink`,
          }}
        >
          {icon}
        </Box>
      )}
      <div aria-live="polite">
        <Typography variant="h1">
          <PlainText>{title}</PlainText>
        </Typography>
        <Typography color="textSecondary" sx={{ mt: 0.5, mb: 3 }}>
          <PlainText>{text}</PlainText>
        </Typography>
      </div>
      <Stack spacing={2} useFlexGap>
        {children}
      </Stack>
    </div>
  );
}
