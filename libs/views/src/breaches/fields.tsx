import { FormDateTime, FormTextField } from "@ronda/ui";
import { useTexts } from "./texts";

/** A time field shows no seconds, so its first value must hold none. */
export function toTheMinute(time: string | Date): string {
  return new Date(new Date(time).setSeconds(0, 0)).toISOString();
}

export function KnownAtField({ isFirst = false }: { isFirst?: boolean }) {
  const t = useTexts();
  return (
    <FormDateTime
      name="known_at"
      label={t("knownAt")}
      helperText={isFirst && t("knownAtHint")}
    />
  );
}

export function ReasonField() {
  const t = useTexts();
  return (
    <FormTextField
      multiline
      minRows={2}
      name="reason"
      label={t("reason")}
      helperText={t("reasonHint")}
    />
  );
}
