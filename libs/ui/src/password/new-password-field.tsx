import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import { generatePassword } from "@ronda/domain";
import { useState } from "react";
import { useController, type FieldValues } from "react-hook-form";
import { PasswordChecklist } from "./password-checklist";
import { RevealableField, type PasswordFieldProps } from "./password-field";
import { StrengthMeter } from "./strength-meter";
import { useTexts } from "./texts";

/** Advises on a new password. The form enforces it with `withPasswordRule`. */
export function NewPasswordField<Values extends FieldValues, Output = Values>(
  props: PasswordFieldProps<Values, Output>,
) {
  const t = useTexts();
  const { field } = useController({ name: props.name, control: props.control });
  const password: string = field.value ?? "";
  const [isShown, setShown] = useState(false);
  const [generated, setGenerated] = useState<string>();

  function generate() {
    const fresh = generatePassword();
    field.onChange(fresh);
    setGenerated(fresh);
    setShown(true);
  }

  return (
    <Box sx={{ position: "relative", display: "grid", gap: 1 }}>
      <RevealableField
        {...props}
        helperText={password === generated ? t("generated") : props.helperText}
        autoComplete="new-password"
        isShown={isShown}
        onShow={setShown}
      />
      <Link
        component="button"
        type="button"
        variant="body2"
        disabled={props.disabled}
        onClick={generate}
        sx={{ position: "absolute", top: -4, right: 0, py: 0.25 }}
      >
        {t("generate")}
      </Link>
      <StrengthMeter password={password} />
      <PasswordChecklist password={password} />
    </Box>
  );
}
