import Lock from "@mui/icons-material/LockOutlined";
import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { KycCheck } from "@ronda/contract";
import { PlainText, QueryState, Section } from "@ronda/ui";
import { PanelSkeleton } from "@ronda/views";
import { useOwnKyc } from "./endpoints";
import { IdentityFacts } from "./identity-facts";
import { IdentityForm } from "./identity-form";
import { StatusTag } from "./status-tag";
import { useTexts } from "./texts";

export function IdentityPanel() {
  return (
    <QueryState query={useOwnKyc()} skeleton={<PanelSkeleton />}>
      {({ kyc }) => <IdentityCheck kyc={kyc} />}
    </QueryState>
  );
}

function IdentityCheck({ kyc }: { kyc: KycCheck | null }) {
  const t = useTexts();
  const status = kyc?.status ?? "none";

  return (
    <>
      <Section
        title={t("title")}
        description={t(status)}
        actions={<StatusTag status={status} />}
        flush
      >
        <Stack spacing={2} useFlexGap sx={{ p: 2 }}>
          {status === "refused" && kyc?.reason && (
            <Alert severity="error">
              <AlertTitle>{t("reason")}</AlertTitle>
              <PlainText>{kyc.reason}</PlainText>
            </Alert>
          )}
          {kyc && status !== "refused" ? (
            <IdentityFacts kyc={kyc} />
          ) : (
            <IdentityForm refused={kyc} />
          )}
        </Stack>
      </Section>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ display: "flex", gap: 1, px: 2 }}
      >
        <Lock sx={{ fontSize: 16, mt: 0.25 }} />
        {t("privacy")}
      </Typography>
    </>
  );
}
