import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ClaimedDomain, ProofMethod } from "@ronda/contract";
import { CopyButton, MONO_FONT } from "@ronda/ui";
import { useId, type ReactNode } from "react";
import { useTexts } from "./domain-texts";

export function ProofInstructions({ domain }: { domain: ClaimedDomain }) {
  const t = useTexts();

  return (
    <>
      <Typography color="textSecondary">{t("proveHint")}</Typography>
      <Method method="dns">
        <Copyable label={t("recordName")} value={domain.record_name} />
        <Copyable label={t("recordValue")} value={domain.token} />
      </Method>
      <Method method="file">
        <Copyable label={t("fileAddress")} value={domain.file_url} />
        <Copyable label={t("fileContent")} value={domain.token} />
      </Method>
    </>
  );
}

function Method({
  method,
  children,
}: {
  method: ProofMethod;
  children: ReactNode;
}) {
  const t = useTexts();
  const titleId = useId();

  return (
    <Box
      component="section"
      aria-labelledby={titleId}
      sx={{
        display: "grid",
        gap: 1,
        p: 2,
        border: 1,
        borderColor: "divider",
        borderRadius: 1,
      }}
    >
      <div>
        <Typography id={titleId} variant="subtitle1" component="h3">
          {t(method)}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t(`${method}Hint`)}
        </Typography>
      </div>
      {children}
    </Box>
  );
}

function Copyable({ label, value }: { label: string; value: string }) {
  const labelId = useId();

  return (
    <Box
      role="group"
      aria-labelledby={labelId}
      sx={{ display: "flex", alignItems: "center", gap: 1.5 }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography
          id={labelId}
          variant="caption"
          component="div"
          color="textSecondary"
        >
          {label}
        </Typography>
        <Typography
          component="code"
          variant="body2"
          sx={{
            fontFamily: MONO_FONT,
            wordBreak: "break-all",
            userSelect: "all",
          }}
        >
          {value}
        </Typography>
      </Box>
      <CopyButton size="small" text={value} sx={{ flexShrink: 0 }} />
    </Box>
  );
}
