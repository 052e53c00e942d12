import Stack from "@mui/material/Stack";
import { RICH_TEXT_LIMITS } from "@ronda/domain";
import { FormTextField, Section, useLanguage } from "@ronda/ui";
import { EvidenceEditor, EvidenceUpload, WeaknessField } from "@ronda/views";
import type { ReactNode } from "react";
import { Bound } from "./bound";
import { promptsIn } from "./template";
import { useTexts } from "./texts";

const AS_TYPED = { autoComplete: "off", spellCheck: false };

export function TargetUrlField() {
  const t = useTexts();
  return (
    <FormTextField
      name="target_url"
      label={t("optional", { label: t("targetUrl") })}
      placeholder="https://"
      helperText={t("targetUrlHint")}
      slotProps={{ htmlInput: { inputMode: "url", ...AS_TYPED } }}
    />
  );
}

export function FindingFields({ actions }: { actions?: ReactNode }) {
  const t = useTexts();
  const language = useLanguage();
  const optional = (label: string) => t("optional", { label });

  return (
    <Section title={t("finding")} actions={actions}>
      <Stack spacing={2}>
        <FormTextField
          name="title"
          label={t("title")}
          placeholder={t("titleExample")}
          slotProps={{ htmlInput: AS_TYPED }}
        />
        <Bound name="weakness">
          {(field, ref) => <WeaknessField {...field} inputRef={ref} />}
        </Bound>
        <Bound name="content">
          {(field, ref) => (
            <EvidenceEditor
              {...field}
              ref={ref}
              label={t("description")}
              helperText={t("descriptionHint")}
              prompts={promptsIn(language)}
              minRows={14}
            />
          )}
        </Bound>
        <Bound name="evidence">
          {(field, ref) => (
            <EvidenceUpload
              {...field}
              ref={ref}
              label={optional(t("evidence"))}
              maxFiles={RICH_TEXT_LIMITS.attachments}
            />
          )}
        </Bound>
        {(["impact", "remediation"] as const).map((name) => (
          <Bound key={name} name={name}>
            {(field, ref) => (
              <EvidenceEditor
                {...field}
                ref={ref}
                label={optional(t(name))}
                placeholder={t(`${name}Prompt`)}
                minRows={3}
              />
            )}
          </Bound>
        ))}
      </Stack>
    </Section>
  );
}
