import VisibilityOff from "@mui/icons-material/VisibilityOffOutlined";
import Visibility from "@mui/icons-material/VisibilityOutlined";
import IconButton from "@mui/material/IconButton";
import { FormTextField } from "@ronda/ui";
import { useState } from "react";
import { useTexts } from "./texts";

export function PasswordField() {
  const t = useTexts();
  const [isShown, setShown] = useState(false);
  const Icon = isShown ? VisibilityOff : Visibility;

  return (
    <FormTextField
      name="password"
      type={isShown ? "text" : "password"}
      label={t("password")}
      autoComplete="current-password"
      slotProps={{
        input: {
          endAdornment: (
            <IconButton
              aria-label={t(isShown ? "hidePassword" : "showPassword")}
              size="small"
              onClick={() => setShown(!isShown)}
              sx={{ mr: -1 }}
            >
              <Icon fontSize="small" />
            </IconButton>
          ),
        },
      }}
    />
  );
}
