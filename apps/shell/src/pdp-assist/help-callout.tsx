import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Button from "@mui/material/Button";
import type { PdpAnswers } from "@ronda/domain";
import { Callout } from "@ronda/ui";
import { useRequestTexts } from "@ronda/views";
import { useState } from "react";
import { useTexts as useVisitorTexts } from "../visitor/texts";
import { HelpDialog, type SentHelp } from "./help-dialog";
import { useTexts } from "./texts";

export function HelpCallout({ answers }: { answers: PdpAnswers }) {
  const t = useTexts();
  const common = useRequestTexts();
  const visitor = useVisitorTexts();
  const [isAsking, setAsking] = useState(false);
  const [sent, setSent] = useState<SentHelp>();

  function finish(help?: SentHelp) {
    setAsking(false);
    if (help) setSent(help);
  }

  return (
    <>
      <Callout title={t("help")} hint={t("helpHint")}>
        <Button variant="outlined" onClick={() => setAsking(true)}>
          {t("ask")}
        </Button>
      </Callout>
      {sent && (
        <Alert severity="success">
          <AlertTitle>
            {common("sent", { reference: sent.reference })}
          </AlertTitle>
          {visitor("afterSending", { email: sent.email })}
        </Alert>
      )}
      {isAsking && <HelpDialog answers={answers} onClose={finish} />}
    </>
  );
}
