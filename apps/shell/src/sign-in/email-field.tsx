import { FormTextField } from "@ronda/ui";
import { useTexts } from "./texts";

/** Marked as the username, which is what a password manager saves. */
export function EmailField({ autoFocus = false }: { autoFocus?: boolean }) {
  const t = useTexts();
  return (
    <FormTextField
      name="email"
      type="email"
      label={t("email")}
      autoComplete="username"
      autoFocus={autoFocus}
    />
  );
}
