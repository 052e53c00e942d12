import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { KycCheck, ManagedGuardian } from "@ronda/contract";
import { KYC_DOCUMENT_LABELS } from "@ronda/domain";
import { DateTime, PlainText, Section, useLanguage } from "@ronda/ui";
import { KycTag } from "../kyc-tag";
import { IdentityReview } from "./identity-review";
import { useTexts } from "./texts";

export function IdentitySection({ guardian }: { guardian: ManagedGuardian }) {
  const t = useTexts();
  const { kyc_status: status, full_name } = guardian;
  const [latest, ...earlier] = guardian.kyc;

  return (
    <Section title={t("title")} actions={<KycTag status={status} />}>
      {latest ? (
        <IdentityReview
          key={latest._id}
          check={latest}
          accountName={full_name}
        />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {t(status === "none" ? "nothingSent" : "adminsOnly")}
        </Typography>
      )}
      {earlier.length > 0 && <EarlierAttempts checks={earlier} />}
    </Section>
  );
}

function EarlierAttempts({ checks }: { checks: KycCheck[] }) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Stack
      spacing={1}
      sx={{ mt: 2, pt: 2, borderTop: 1, borderColor: "divider" }}
    >
      <Typography variant="subtitle2" component="h3">
        {t("earlier")}
      </Typography>
      {checks.map((check) => (
        <div key={check._id}>
          <Typography variant="caption" component="p" color="textSecondary">
            <DateTime value={check.submitted_at} format="date" /> ·{" "}
            {KYC_DOCUMENT_LABELS[check.document_type][language]} ·{" "}
            <PlainText>{check.legal_name}</PlainText>
          </Typography>
          <Typography variant="body2">
            <PlainText>{check.reason ?? ""}</PlainText>
          </Typography>
        </div>
      ))}
    </Stack>
  );
}
