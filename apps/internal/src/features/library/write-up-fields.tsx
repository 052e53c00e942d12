import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import type { WriteUpInput } from "@ronda/contract";
import {
  WRITE_UP_CATEGORIES,
  WRITE_UP_CATEGORY_LABELS,
  type Language,
} from "@ronda/domain";
import {
  FormSelect,
  FormTextField,
  optionsOf,
  RichTextEditor,
  Section,
  useLanguage,
} from "@ronda/ui";
import { CvssField, WeaknessField, WRITE_UP_PARTS } from "@ronda/views";
import { useController } from "react-hook-form";
import { useTexts } from "./texts";

export function ClassFields() {
  const t = useTexts();
  const language = useLanguage();
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<WriteUpInput, "weakness">({ name: "weakness" });

  return (
    <Card sx={{ p: 2 }}>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: {
            xs: "minmax(0, 1fr)",
            sm: "220px minmax(0, 1fr)",
          },
          gap: 2,
        }}
      >
        <FormSelect
          name="category"
          label={t("category")}
          options={optionsOf(
            WRITE_UP_CATEGORIES,
            WRITE_UP_CATEGORY_LABELS,
            language,
          )}
        />
        <WeaknessField
          value={value || null}
          onChange={onChange}
          inputRef={ref}
          error={error?.message}
        />
      </Box>
    </Card>
  );
}

export function WordingFields({ language }: { language: Language }) {
  const t = useTexts();

  return (
    <Section title={t(language)}>
      <Stack spacing={2}>
        <FormTextField name={`texts.${language}.title`} label={t("title")} />
        {WRITE_UP_PARTS.map((part) => (
          <ProseField key={part} language={language} part={part} />
        ))}
      </Stack>
    </Section>
  );
}

function ProseField(props: {
  language: Language;
  part: (typeof WRITE_UP_PARTS)[number];
}) {
  const name = `texts.${props.language}.${props.part}` as const;
  const t = useTexts();
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<WriteUpInput, typeof name>({ name });

  return (
    <RichTextEditor
      label={t(props.part)}
      value={value}
      onChange={onChange}
      ref={ref}
      error={error?.message}
      minRows={4}
    />
  );
}

export function SeverityFields() {
  const t = useTexts();
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<WriteUpInput, "cvss_string">({ name: "cvss_string" });

  return (
    <Section title={t("suggested")} description={t("suggestedHint")}>
      <CvssField
        value={value}
        onChange={onChange}
        inputRef={ref}
        error={error?.message}
      />
    </Section>
  );
}
