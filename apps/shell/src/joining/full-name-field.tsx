import { FormTextField } from "@ronda/ui";
import { useTexts } from "./texts";

export function FullNameField({ autoFocus = false }: { autoFocus?: boolean }) {
  const t = useTexts();
  return (
    <FormTextField
      name="full_name"
      label={t("fullName")}
      autoComplete="name"
      autoFocus={autoFocus}
    />
  );
}
