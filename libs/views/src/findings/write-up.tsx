import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Finding } from "@ronda/contract";
import { isBlank } from "@ronda/domain";
import { Section } from "@ronda/ui";
import { EvidenceView } from "../evidence";
import { useTexts } from "./texts";

const PARTS = ["content", "impact", "remediation"] as const;

export function WriteUp({ finding }: { finding: Finding }) {
  const t = useTexts();
  const shown = PARTS.filter(
    (part) => part === "content" || !isBlank(finding[part]),
  );

  return shown.map((part) => (
    <Section key={part} title={t(part)} flush>
      <Box sx={{ p: 2 }}>
        {isBlank(finding[part]) ? (
          <Typography color="textSecondary">{t("unwritten")}</Typography>
        ) : (
          <EvidenceView value={finding[part]} />
        )}
      </Box>
    </Section>
  ));
}
