import Link from "@mui/material/Link";
import { CopyButton } from "@ronda/ui";
import { usePortalOrigin } from "@ronda/views";
import { Link as RouterLink } from "react-router-dom";
import { useConfig } from "../installation/endpoints";
import { PLATFORM_PATHS } from "../installation/paths";
import { useTexts } from "./texts";

/** Staff cannot make these accounts, so they pass on the address that does. */
export function SignUpLink({ of }: { of: "company" | "guardian" }) {
  const t = useTexts();
  const { data } = useConfig();
  const origin = usePortalOrigin(of);
  if (!data) return null;

  return data[`is_${of}_sign_up_open`] ? (
    <CopyButton text={`${origin}/register/${of}`} label={t("copySignUp")} />
  ) : (
    <Link component={RouterLink} to={PLATFORM_PATHS.platform}>
      {t("signUpClosed")}
    </Link>
  );
}
