import Link from "@mui/material/Link";
import { Link as RouterLink } from "react-router-dom";
import { useOutbox } from "../../installation/endpoints";
import { MailAlert } from "../../installation/mail-alert";
import { PLATFORM_PATHS } from "../../installation/paths";
import { useTexts } from "./texts";

export function MailNotice() {
  const t = useTexts();
  const { data } = useOutbox({ query: { limit: 1 } });

  return (
    data && (
      <MailAlert outbox={data}>
        <Link
          component={RouterLink}
          to={PLATFORM_PATHS.mail}
          color="inherit"
          underline="always"
        >
          {t("openMail")}
        </Link>
      </MailAlert>
    )
  );
}
