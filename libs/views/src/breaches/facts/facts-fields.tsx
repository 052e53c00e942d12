import Box from "@mui/material/Box";
import {
  DATA_KIND_LABELS,
  GENERAL_DATA_KINDS,
  SPECIFIC_DATA_KINDS,
  type DataKind,
} from "@ronda/domain";
import { FormCheckbox, FormChips, FormTextField, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

const PAIR = {
  display: "grid",
  gridTemplateColumns: { xs: "1fr", sm: "1fr 1fr" },
  gap: 2,
};

export function FactsFields({ isBreach }: { isBreach: boolean }) {
  const t = useTexts();

  return (
    <>
      {isBreach && <PersonalData />}
      <InBothLanguages name="when" minRows={1} />
      <InBothLanguages name="how" />
      <InBothLanguages name="handling" />
      {isBreach && <InBothLanguages name="advice" />}
      <FormTextField
        multiline
        name="contact"
        label={t("contact")}
        helperText={t("contactHint")}
      />
    </>
  );
}

function PersonalData() {
  const t = useTexts();
  const language = useLanguage();
  const chips = (label: string, kinds: readonly DataKind[]) => (
    <FormChips
      name="data_kinds"
      label={label}
      options={kinds.map((value) => ({
        value,
        label: DATA_KIND_LABELS[value][language],
      }))}
    />
  );

  return (
    <>
      {chips(t("general"), GENERAL_DATA_KINDS)}
      {chips(t("specific"), SPECIFIC_DATA_KINDS)}
      <InBothLanguages name="other_data" minRows={1} />
      <Box sx={{ ...PAIR, alignItems: "end" }}>
        <FormTextField
          name="people"
          label={t("people")}
          slotProps={{ htmlInput: { inputMode: "numeric" } }}
        />
        <FormCheckbox name="is_estimate" label={t("estimate")} />
      </Box>
    </>
  );
}

function InBothLanguages(props: {
  name: "other_data" | "when" | "how" | "handling" | "advice";
  minRows?: number;
}) {
  const { name, minRows = 3 } = props;
  const t = useTexts();

  return (
    <Box sx={PAIR}>
      {(["id", "en"] as const).map((lang) => (
        <FormTextField
          key={lang}
          multiline
          minRows={minRows}
          name={`${name}.${lang}`}
          label={t(`in_${lang}`, { label: t(name) })}
          slotProps={{ htmlInput: { lang } }}
        />
      ))}
    </Box>
  );
}
