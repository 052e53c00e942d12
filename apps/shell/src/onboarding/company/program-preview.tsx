import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import {
  ASSET_TYPE_LABELS,
  PROGRAM_TYPE_LABELS,
  standardDisclosureTerms,
} from "@ronda/domain";
import {
  CompanyLogo,
  Fact,
  Facts,
  PlainText,
  Section,
  useLanguage,
} from "@ronda/ui";
import { EvidenceView } from "@ronda/views";
import { useWatch } from "react-hook-form";
import type { ProgramValues } from "./program-values";
import { useTexts } from "./texts";

export function ProgramPreview() {
  const t = useTexts();
  const language = useLanguage();
  const { company } = useUser();
  const [name, scopes] = useWatch<ProgramValues, ["name", "scopes"]>({
    name: ["name", "scopes"],
  });
  const terms = standardDisclosureTerms(company?.name ?? "", language);
  const assets = scopes.filter((scope) => scope.name.trim());

  return (
    <Section title={t("preview")} description={t("previewText")} flush>
      <Stack spacing={2} sx={{ p: 2, bgcolor: "background.subtle" }}>
        <Box sx={{ display: "flex", alignItems: "center", gap: 1.5 }}>
          <CompanyLogo
            name={company?.name ?? name}
            src={company?.image_url}
            size={40}
          />
          <div>
            <Typography variant="subtitle1">
              <PlainText>{name}</PlainText>
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {PROGRAM_TYPE_LABELS.vdp[language]}
            </Typography>
          </div>
        </Box>
        <div>
          <Typography variant="h3" sx={{ mb: 1 }}>
            {t("scope")}
          </Typography>
          {assets.length === 0 ? (
            <Typography variant="body2">{t("noScope")}</Typography>
          ) : (
            <Facts>
              {assets.map(({ name, asset_type }, index) => (
                <Fact
                  key={index}
                  label={ASSET_TYPE_LABELS[asset_type][language]}
                >
                  <PlainText>{name}</PlainText>
                </Fact>
              ))}
            </Facts>
          )}
        </div>
        <EvidenceView value={terms.policy} />
        <EvidenceView value={terms.scopeNotes} />
      </Stack>
    </Section>
  );
}
