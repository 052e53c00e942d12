import Check from "@mui/icons-material/CheckRounded";
import Copy from "@mui/icons-material/ContentCopyRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { visibleText } from "@ronda/domain";
import { useState, type ReactNode } from "react";
import { useFormatNumber } from "../../display";
import { WELL_STYLES } from "../prose-styles";
import { ChunkedText } from "./chunked-text";
import { CHUNK_LENGTH } from "./chunks";
import { Scroller } from "./scroller";
import { useTexts } from "./texts";

interface CodeViewProps {
  code: string;
  language?: string;
  actions?: ReactNode;
}

export function CodeView({ code, language, actions }: CodeViewProps) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const label = language ? visibleText(language) : t("code");

  return (
    <Box sx={WELL_STYLES}>
      <Box
        sx={{
          display: "flex",
          alignItems: "center",
          pl: 1.5,
          borderBottom: 1,
          borderColor: "divider",
        }}
      >
        <Typography variant="caption" color="textSecondary" sx={{ flex: 1 }}>
          {label}
          {code.length > CHUNK_LENGTH &&
            ` · ${t("characters", { amount: formatNumber(code.length) })}`}
        </Typography>
        <CopyButton text={code} />
        {actions}
      </Box>
      <Scroller label={label}>
        <pre>
          <code>
            <ChunkedText text={code} />
          </code>
        </pre>
      </Scroller>
    </Box>
  );
}

/** Copies the text as it was stored, not the escapes that stand for parts of it. */
function CopyButton({ text }: { text: string }) {
  const t = useTexts();
  const [state, setState] = useState<"copy" | "copied" | "copyFailed">("copy");

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("copyFailed");
    }
  }

  return (
    <Button
      size="small"
      color="inherit"
      aria-live="polite"
      startIcon={state === "copied" ? <Check /> : <Copy />}
      onClick={copy}
      onBlur={() => setState("copy")}
      sx={{
        color: "text.secondary",
        fontSize: 12,
        "& .MuiButton-startIcon > svg": { fontSize: 14 },
      }}
    >
      {t(state)}
    </Button>
  );
}
