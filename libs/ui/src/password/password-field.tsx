import VisibilityOff from "@mui/icons-material/VisibilityOffOutlined";
import Visibility from "@mui/icons-material/VisibilityOutlined";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import { useState, type ReactNode } from "react";
import type { Control, FieldPath, FieldValues } from "react-hook-form";
import { FormTextField } from "../forms/form-text-field";
import { useTexts } from "./texts";

export interface PasswordFieldProps<Values extends FieldValues, Output> {
  name: FieldPath<Values>;
  /** Not needed inside a `FormProvider`. */
  control?: Control<Values, unknown, Output>;
  /** "Password" unless given. */
  label?: string;
  helperText?: ReactNode;
  /** A link that faces the label. */
  action?: ReactNode;
  autoFocus?: boolean;
  disabled?: boolean;
}

/** Asks for the password that someone already has. */
export function PasswordField<Values extends FieldValues, Output = Values>(
  props: PasswordFieldProps<Values, Output>,
) {
  const [isShown, setShown] = useState(false);
  return (
    <RevealableField
      {...props}
      autoComplete="current-password"
      isShown={isShown}
      onShow={setShown}
    />
  );
}

interface Revealing {
  autoComplete: "current-password" | "new-password";
  isShown: boolean;
  onShow: (isShown: boolean) => void;
}

export function RevealableField<Values extends FieldValues, Output>({
  label,
  action,
  isShown,
  onShow,
  ...props
}: PasswordFieldProps<Values, Output> & Revealing) {
  const t = useTexts();
  const Icon = isShown ? VisibilityOff : Visibility;

  return (
    <Box sx={{ position: "relative" }}>
      <FormTextField
        {...props}
        type={isShown ? "text" : "password"}
        label={label ?? t("password")}
        slotProps={{
          // Once shown it is plain text, which a spell checker may send away.
          htmlInput: {
            spellCheck: false,
            autoCapitalize: "none",
            autoCorrect: "off",
          },
          input: {
            endAdornment: (
              <IconButton
                aria-label={t(isShown ? "hide" : "show")}
                size="small"
                onClick={() => onShow(!isShown)}
                sx={{ mr: -1 }}
              >
                <Icon fontSize="small" />
              </IconButton>
            ),
          },
        }}
      />
      {action && (
        <Box
          sx={{
            position: "absolute",
            top: 0,
            right: 0,
            zIndex: 1,
            display: "flex",
          }}
        >
          {action}
        </Box>
      )}
    </Box>
  );
}
