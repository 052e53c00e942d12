import TextField from "@mui/material/TextField";
import { useTexts } from "./texts";

/** Tells the reader, and their password manager, whose password follows. */
export function AccountAddress({ email }: { email: string }) {
  const t = useTexts();
  return (
    <TextField
      name="email"
      type="email"
      label={t("email")}
      value={email}
      autoComplete="username"
      slotProps={{
        input: { readOnly: true, sx: { bgcolor: "background.subtle" } },
      }}
    />
  );
}
