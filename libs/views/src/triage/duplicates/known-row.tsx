import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import type { KnownVulnerability } from "@ronda/contract";
import { VULNERABILITY_STATUS_LABELS, vulnerabilityPath } from "@ronda/domain";
import { DateTime, PlainText, SeverityTag, Tag, useLanguage } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

/** A vulnerability that a scan had found, and why it is alike. */
export function KnownRow({ known }: { known: KnownVulnerability }) {
  const t = useTexts();
  const language = useLanguage();
  const reader = useUser().role === "company" ? "company" : "internal";
  const place = known.location?.includes("://")
    ? known.location
    : [known.asset, known.location].filter(Boolean).join(" ");

  return (
    <Box sx={{ minWidth: 0 }}>
      <Link
        component={RouterLink}
        to={vulnerabilityPath(reader, known._id)}
        color="inherit"
        sx={{ fontWeight: 550 }}
      >
        <PlainText>{known.title}</PlainText>
      </Link>
      <Typography variant="caption" component="div" color="textSecondary">
        <PlainText>{`${place} · ${known.project.name}`}</PlainText> ·{" "}
        <DateTime value={known.opened_at} />
      </Typography>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.75, mt: 0.75 }}>
        <SeverityTag severity={known.severity} />
        <Tag dot>{VULNERABILITY_STATUS_LABELS[known.status][language]}</Tag>
        {known.shared_cves.map((cve) => (
          <Tag key={cve} tone="warning">
            {t("sameCve", { cve })}
          </Tag>
        ))}
        {known.is_same_weakness && <Tag>{t("sameWeakness")}</Tag>}
        {known.is_same_location && <Tag>{t("sameLocation")}</Tag>}
        {known.is_similar_title && <Tag>{t("similarTitle")}</Tag>}
      </Box>
    </Box>
  );
}
