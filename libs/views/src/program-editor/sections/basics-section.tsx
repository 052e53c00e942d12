import Stack from "@mui/material/Stack";
import { BOUNTY_TYPES, PROGRAM_TYPE_LABELS } from "@ronda/domain";
import { FormRadioCards, FormTextField, Section, useLanguage } from "@ronda/ui";
import { CompanyField } from "./company-field";
import { useTexts } from "./texts";

export interface BasicsSectionProps {
  isNew: boolean;
  asksCompany: boolean;
}

export function BasicsSection({ isNew, asksCompany }: BasicsSectionProps) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Section title={t("basics")}>
      <Stack spacing={2}>
        {asksCompany && <CompanyField />}
        {isNew && (
          <FormRadioCards
            name="type"
            label={t("type")}
            options={BOUNTY_TYPES.map((value) => ({
              value,
              label: PROGRAM_TYPE_LABELS[value][language],
              hint: t(`${value}Hint`),
            }))}
          />
        )}
        <FormTextField name="name" label={t("name")} autoComplete="off" />
        <FormTextField
          name="about"
          label={t("about")}
          helperText={t("aboutHint")}
          multiline
          maxRows={6}
        />
      </Stack>
    </Section>
  );
}
