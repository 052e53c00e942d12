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
  props: Omit<PasswordFieldProps<Values, Output>, "action">,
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
    <Box sx={{ display: "grid", gap: 1 }}>
      <RevealableField
        {...props}
        helperText={password === generated ? t("generated") : props.helperText}
        autoComplete="new-password"
        isShown={isShown}
        onShow={setShown}
        action={
          <Link
            component="button"
            type="button"
            variant="body2"
            disabled={props.disabled}
            onClick={generate}
          >
            {t("generate")}
          </Link>
        }
      />
      <StrengthMeter password={password} />
      <PasswordChecklist password={password} />
    </Box>
  );
}
