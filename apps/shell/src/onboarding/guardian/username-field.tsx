import InputAdornment from "@mui/material/InputAdornment";
import Typography from "@mui/material/Typography";
import { skipToken } from "@ronda/api-client";
import { Username } from "@ronda/contract";
import { FormTextField } from "@ronda/ui";
import { useEffect, useState } from "react";
import { useWatch } from "react-hook-form";
import { useUsernameCheck } from "./endpoints";
import { useTexts } from "./texts";

const PAUSE_MS = 350;

/** Says whether the name is free once typing pauses. Saving is what takes it. */
export function UsernameField() {
  const t = useTexts();
  const typed = useWatch<{ username: string }>({ name: "username" });
  const username = Username.safeParse(typed).data;
  const [settled, setSettled] = useState<string>();
  const isFree = useUsernameCheck(
    username && username === settled ? { query: { username } } : skipToken,
  ).currentData?.is_available;

  useEffect(() => {
    const timer = setTimeout(() => setSettled(username), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [username]);

  return (
    <FormTextField
      name="username"
      label={t("username")}
      // The e-mail address signs in, so a password manager must not save this.
      autoComplete="nickname"
      autoFocus
      helperText={
        username && isFree !== undefined ? (
          <Typography
            variant="inherit"
            component="span"
            color={isFree ? "success" : "error"}
          >
            {t(isFree ? "available" : "taken", { username })}
          </Typography>
        ) : (
          t("usernameHint")
        )
      }
      slotProps={{
        formHelperText: { "aria-live": "polite" },
        htmlInput: { autoCapitalize: "none", spellCheck: false },
        input: {
          startAdornment: <InputAdornment position="start">@</InputAdornment>,
        },
      }}
    />
  );
}
