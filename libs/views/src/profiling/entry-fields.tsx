import Box from "@mui/material/Box";
import type { ProfilingEntryInput } from "@ronda/contract";
import {
  PROFILING_KIND_LABELS,
  PROFILING_KINDS,
  RISKS,
  SEVERITY_LABELS,
  type ProfilingKind,
} from "@ronda/domain";
import { FormSelect, FormTextField, optionsOf, useLanguage } from "@ronda/ui";
import { useFormState, useWatch } from "react-hook-form";
import { useTexts } from "./field-texts";
import { MaskPreview } from "./mask-preview";

// Browsers would remember a secret, and spell checkers upload it.
const AS_TYPED = {
  autoComplete: "off",
  autoCapitalize: "off",
  spellCheck: false,
};

const EXAMPLES: Record<ProfilingKind, string> = {
  domain: "promo.toko.example",
  host: "vpn.toko.example\n192.0.2.10:3389",
  technology: "WordPress 6.2 (blog.toko.example)",
  document: "https://toko.example/files/gaji.xlsx",
  leaked_account: "budi@toko.example",
};

/** The fields of a form of `ProfilingEntryInput`. An edit has one value, and a report many. */
export function ProfilingEntryFields({ isEdit }: { isEdit?: boolean }) {
  const t = useTexts();
  const language = useLanguage();
  const kind = useWatch<ProfilingEntryInput, "kind">({ name: "kind" });
  // What is typed while the form is on its way would be emptied with it.
  const readOnly = useFormState().isSubmitting;
  const slotProps = { htmlInput: { ...AS_TYPED, readOnly } };

  return (
    <>
      <Box sx={{ display: "grid", gridTemplateColumns: "1fr 1fr", gap: 2 }}>
        <FormSelect
          name="kind"
          label={t("kind")}
          options={optionsOf(PROFILING_KINDS, PROFILING_KIND_LABELS, language)}
        />
        <FormSelect
          name="risk"
          label={t("risk")}
          options={optionsOf(RISKS, SEVERITY_LABELS, language)}
        />
      </Box>
      <FormTextField
        name="value"
        multiline
        minRows={isEdit ? 1 : 4}
        maxRows={12}
        label={isEdit ? PROFILING_KIND_LABELS[kind][language] : t(kind)}
        placeholder={isEdit ? undefined : EXAMPLES[kind]}
        helperText={
          !isEdit && t(kind === "leaked_account" ? "accountsHint" : "oneALine")
        }
        slotProps={slotProps}
      />
      {kind === "leaked_account" && (
        <>
          <FormTextField
            name="secret"
            label={t("secret")}
            helperText={t(isEdit ? "secretKept" : "secretHint")}
            slotProps={slotProps}
          />
          <MaskPreview />
        </>
      )}
      <FormTextField
        name="source"
        label={t("source")}
        helperText={t("sourceHint")}
        slotProps={slotProps}
      />
      <FormTextField
        name="notes"
        multiline
        minRows={2}
        label={t("notes")}
        helperText={t("notesHint")}
        slotProps={slotProps}
      />
    </>
  );
}
