import Box from "@mui/material/Box";
import { INDUSTRIES, INDUSTRY_LABELS } from "@ronda/domain";
import {
  FormSelect,
  FormTextField,
  optionsOf,
  Section,
  useLanguage,
} from "@ronda/ui";
import { CountryField } from "./country-field";
import { useTexts } from "./texts";

const GRID = {
  display: "grid",
  gridTemplateColumns: {
    xs: "minmax(0, 1fr)",
    sm: "repeat(2, minmax(0, 1fr))",
  },
  gap: 2,
  pt: 0.5,
};
const WHOLE_ROW = { gridColumn: "1 / -1" };

export function ProfileFields() {
  const t = useTexts();
  const language = useLanguage();

  return (
    <>
      <Section title={t("profile")} description={t("profileHint")}>
        <Box sx={GRID}>
          <FormTextField
            name="name"
            label={t("name")}
            required
            autoComplete="organization"
            sx={WHOLE_ROW}
          />
          <FormSelect
            name="industry"
            label={t("industry")}
            emptyLabel={t("notGiven")}
            options={optionsOf(INDUSTRIES, INDUSTRY_LABELS, language)}
          />
          <FormTextField
            name="website"
            label={t("website")}
            type="url"
            placeholder={t("websiteExample")}
          />
          <FormTextField
            name="about"
            label={t("about")}
            multiline
            minRows={3}
            sx={WHOLE_ROW}
          />
        </Box>
      </Section>
      <Section title={t("location")}>
        <Box sx={GRID}>
          <FormTextField
            name="location.address"
            label={t("address")}
            multiline
            autoComplete="street-address"
            sx={WHOLE_ROW}
          />
          <FormTextField
            name="location.city"
            label={t("city")}
            autoComplete="address-level2"
          />
          <FormTextField
            name="location.province"
            label={t("province")}
            autoComplete="address-level1"
          />
          <FormTextField
            name="location.postal_code"
            label={t("postalCode")}
            autoComplete="postal-code"
          />
          <CountryField />
        </Box>
      </Section>
      <Section title={t("contact")} description={t("contactHint")}>
        <Box sx={GRID}>
          <FormTextField
            name="pic_name"
            label={t("contactName")}
            autoComplete="name"
            sx={WHOLE_ROW}
          />
          <FormTextField
            name="pic_email"
            label={t("contactEmail")}
            type="email"
            autoComplete="email"
          />
          <FormTextField
            name="pic_phone"
            label={t("contactPhone")}
            type="tel"
            autoComplete="tel"
            placeholder="0812-3456-7890"
          />
        </Box>
      </Section>
    </>
  );
}
