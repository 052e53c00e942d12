import Stack from "@mui/material/Stack";
import { isBlank } from "@ronda/domain";
import {
  FormRadioCards,
  FormSwitch,
  Section,
  Toggle,
  useLanguage,
} from "@ronda/ui";
import { useController, useFormContext, useWatch } from "react-hook-form";
import type { EditorValues } from "../editor-values";
import { templateFor } from "../templates";
import { ProseField } from "./prose-field";
import { useTexts } from "./texts";

export function AccessSection() {
  const t = useTexts();
  const [type, isPrivate] = useWatch<EditorValues, ["type", "is_private"]>({
    name: ["type", "is_private"],
  });

  return (
    <Section title={t("access")}>
      <Stack spacing={2}>
        <FormRadioCards
          name="is_private"
          label={t("audience")}
          options={[
            { value: false, label: t("public"), hint: t("publicHint") },
            { value: true, label: t("private"), hint: t("privateHint") },
          ]}
        />
        {isPrivate && <RequirementFields />}
        {type === "vdp" && !isPrivate && (
          <FormSwitch
            name="accepts_anonymous"
            label={t("anonymous")}
            helperText={t("anonymousHint")}
          />
        )}
      </Stack>
    </Section>
  );
}

/** What a private program asks of its guardians. */
export function RequirementFields() {
  const t = useTexts();

  return (
    <>
      <FormSwitch
        name="requires_kyc"
        label={t("kyc")}
        helperText={t("kycHint")}
      />
      <Confidentiality />
    </>
  );
}

function Confidentiality() {
  const t = useTexts();
  const language = useLanguage();
  const { control, getValues, setValue } = useFormContext<EditorValues>();
  const { value: isAsked, onChange } = useController({
    control,
    name: "has_confidentiality",
  }).field;

  function toggle(isOn: boolean) {
    const values = getValues();
    if (isOn && isBlank(values.confidentiality))
      setValue(
        "confidentiality",
        templateFor(values, language).confidentiality,
      );
    onChange(isOn);
  }

  return (
    <>
      <Toggle
        kind="switch"
        label={t("asksConfidentiality")}
        helperText={t("asksConfidentialityHint")}
        checked={isAsked}
        onChange={toggle}
      />
      {isAsked && <ProseField name="confidentiality" />}
    </>
  );
}
