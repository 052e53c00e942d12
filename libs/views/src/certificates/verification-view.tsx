import Revoked from "@mui/icons-material/BlockRounded";
import Expired from "@mui/icons-material/EventBusyOutlined";
import Valid from "@mui/icons-material/VerifiedOutlined";
import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { Verification } from "@ronda/contract";
import { dayOf } from "@ronda/documents";
import { CERTIFICATE_CAVEAT, TEST_KIND_LABELS } from "@ronda/domain";
import {
  Fact,
  Facts,
  PlainText,
  useDocumentTitle,
  useLanguage,
} from "@ronda/ui";
import { STATUS_TONES } from "./status-tones";
import { useTexts } from "./texts";

const ICONS = { valid: Valid, expired: Expired, revoked: Revoked };

export function VerificationView(props: { certificate: Verification }) {
  const { status } = props.certificate;
  const t = useTexts();
  const language = useLanguage();
  const [Icon, tone] = [ICONS[status], STATUS_TONES[status]];
  useDocumentTitle(t(`verdict.${status}`));

  return (
    <Card>
      <Box sx={{ p: 3, textAlign: "center", bgcolor: `${tone}.tint` }}>
        <Icon sx={{ fontSize: 48, color: `${tone}.ink` }} />
        <Typography variant="h1" sx={{ color: `${tone}.ink`, mb: 0.5 }}>
          {t(`verdict.${status}`)}
        </Typography>
        <Typography>{t(`advice.${status}`)}</Typography>
      </Box>
      <Box sx={{ p: 3 }}>
        <Particulars {...props.certificate} />
      </Box>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ px: 3, py: 2, borderTop: 1, borderColor: "divider" }}
      >
        {CERTIFICATE_CAVEAT[language]}
      </Typography>
    </Card>
  );
}

/** Days are Jakarta's, so that they match the paper wherever it is read. */
function Particulars(certificate: Verification) {
  const { tested_from, tested_to, revoked_at } = certificate;
  const t = useTexts();
  const language = useLanguage();
  const day = (time: string) => dayOf(time, language).replaceAll(" ", "\u00a0");

  return (
    <Facts>
      <Fact label={t("number")}>{certificate.number}</Fact>
      <Fact label={t("holder")}>
        <PlainText>{certificate.holder}</PlainText>
      </Fact>
      <Fact label={t("kind")}>
        {TEST_KIND_LABELS[certificate.kind][language]}
      </Fact>
      <Fact label={t("period")}>
        {[...new Set([tested_from, tested_to].map(day))].join(" – ")}
      </Fact>
      <Fact label={t("issuer")}>
        <PlainText>{certificate.issuer}</PlainText>
      </Fact>
      <Fact label={t("issued")}>{day(certificate.issued_at)}</Fact>
      {revoked_at ? (
        <Fact label={t("revokedOn")}>{day(revoked_at)}</Fact>
      ) : (
        <Fact label={t("validUntil")}>{day(certificate.valid_until)}</Fact>
      )}
    </Facts>
  );
}
