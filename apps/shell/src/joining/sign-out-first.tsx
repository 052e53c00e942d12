import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import { signOut } from "@ronda/auth";
import { PlainText } from "@ronda/ui";
import { toastFailure } from "../errors/toast-failure";
import { OtherWay } from "../sign-in/ways-on";
import { useTexts } from "./texts";

/** Stands in for a form that would replace the browser's present session. */
export function SignOutFirst({ email }: { email: string }) {
  const t = useTexts();

  return (
    <>
      <Alert severity="info">
        <PlainText>{t("signedInAs", { email })}</PlainText>
      </Alert>
      <Button
        variant="contained"
        size="large"
        onClick={() => signOut().catch(toastFailure)}
      >
        {t("signOut")}
      </Button>
      <OtherWay to="/">{t("stay")}</OtherWay>
    </>
  );
}
