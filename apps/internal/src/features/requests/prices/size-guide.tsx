import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import {
  SIZE_GUIDES,
  TARGET_KIND_LABELS,
  TARGET_SIZE_LABELS,
  TARGET_SIZES,
  TESTED_KINDS,
} from "@ronda/domain";
import { Section, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

const KINDS = [...TESTED_KINDS, "organisation"] as const;

const COLUMNS = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(min(320px, 100%), 1fr))",
  gap: 2,
};

export function SizeGuide() {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Section title={t("guide")} description={t("guideHint")}>
      <Box sx={COLUMNS}>
        {KINDS.map((kind) => (
          <div key={kind}>
            <Typography variant="subtitle1" component="h3">
              {TARGET_KIND_LABELS[kind][language]}
            </Typography>
            {TARGET_SIZES.map((size) => (
              <Typography key={size} variant="body2" color="textSecondary">
                <b>{TARGET_SIZE_LABELS[size][language]}:</b>{" "}
                {SIZE_GUIDES[kind][size][language]}
              </Typography>
            ))}
          </div>
        ))}
      </Box>
    </Section>
  );
}
