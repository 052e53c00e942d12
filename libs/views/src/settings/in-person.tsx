import Alert from "@mui/material/Alert";
import Button, { type ButtonProps } from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import { useTexts } from "./texts";

/** Starts something that the server refuses to staff who are impersonating. */
export function InPersonButton({ disabled, ...props }: ButtonProps) {
  const { impersonator } = useUser();
  return (
    <Button
      variant="outlined"
      size="small"
      disabled={disabled || impersonator !== null}
      {...props}
    />
  );
}

/** Says why those buttons are disabled. */
export function InPersonNotice() {
  const t = useTexts();
  const { impersonator } = useUser();
  return impersonator && <Alert severity="info">{t("inPerson")}</Alert>;
}
