import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import {
  PASSWORD_STRENGTH_LABELS,
  passwordStrength,
  type PasswordStrength,
} from "@ronda/domain";
import { useEffect, useState } from "react";
import { useLanguage } from "../texts";
import type { Tone } from "../theme";
import { useTexts } from "./texts";

const STEPS = [0, 1, 2, 3, 4] as const;

const TONE_OF: Record<PasswordStrength, Tone> = {
  0: "error",
  1: "secondary",
  2: "warning",
  3: "success",
  4: "success",
};

export function StrengthMeter({ password }: { password: string }) {
  const t = useTexts();
  const language = useLanguage();
  const strength = useStrength(password);

  return (
    <Box sx={{ display: "flex", alignItems: "center", gap: 0.5 }}>
      {STEPS.map((step) => (
        <Box
          key={step}
          sx={{
            flex: 1,
            height: 4,
            borderRadius: 1,
            transition: "background-color 150ms",
            bgcolor:
              strength !== undefined && step <= strength
                ? `${TONE_OF[strength]}.light`
                : "divider",
          }}
        />
      ))}
      <Typography
        role="status"
        variant="caption"
        color="textSecondary"
        sx={{ minWidth: 88, textAlign: "right" }}
      >
        {strength === undefined
          ? t("strength")
          : PASSWORD_STRENGTH_LABELS[strength][language]}
      </Typography>
    </Box>
  );
}

/** Unknown while the field is empty, and until the dictionaries have loaded. */
function useStrength(password: string): PasswordStrength | undefined {
  const [strength, setStrength] = useState<PasswordStrength>();

  useEffect(() => {
    if (!password) return;
    let isWanted = true;
    passwordStrength(password).then((score) => {
      if (isWanted) setStrength(score);
    }, console.error);
    return () => {
      isWanted = false;
    };
  }, [password]);

  return password ? strength : undefined;
}
