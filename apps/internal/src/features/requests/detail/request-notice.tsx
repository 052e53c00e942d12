import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import type { ProjectRequest } from "@ronda/contract";
import { programPath, visibleText } from "@ronda/domain";
import { Callout, formatDate, PlainText, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { Link } from "react-router-dom";
import { InviteDialog } from "./invite-dialog";
import { useTexts } from "./texts";

/** What came of a request, or what stands between it and a program. */
export function RequestNotice({ request }: { request: ProjectRequest }) {
  const t = useTexts();
  const { status, program, close_reason: reason, allowed_actions } = request;

  return (
    <>
      {reason && (
        <Alert severity="info">
          <PlainText>{t("closedFor", { reason })}</PlainText>
        </Alert>
      )}
      {status === "discarded" && (
        <Alert severity="info">{t("discarded")}</Alert>
      )}
      {program && (
        <Callout title={t("converted.title")} hint={visibleText(program.name)}>
          <Button
            component={Link}
            to={programPath("internal", program)}
            variant="contained"
          >
            {t("openProgram")}
          </Button>
        </Callout>
      )}
      {allowed_actions.includes("invite") && <NoAccount request={request} />}
    </>
  );
}

function NoAccount({ request }: { request: ProjectRequest }) {
  const t = useTexts();
  const language = useLanguage();
  const [isInviting, setInviting] = useState(false);
  const { invitation } = request;
  const title = invitation
    ? t("invited.title", {
        email: invitation.email,
        date: formatDate(new Date(invitation.sent_at), language),
      })
    : t("new.title");

  return (
    <Callout title={title} hint={t(invitation ? "invited.hint" : "new.hint")}>
      <Button variant="outlined" onClick={() => setInviting(true)}>
        {t(invitation ? "inviteAgain" : "invite")}
      </Button>
      {isInviting && (
        <InviteDialog request={request} onClose={() => setInviting(false)} />
      )}
    </Callout>
  );
}
