import Button from "@mui/material/Button";
import { can, useOptionalUser } from "@ronda/auth";
import { PROJECT_REQUEST_PATH } from "@ronda/domain";
import { Callout, Page } from "@ronda/ui";
import { RequestSent } from "@ronda/views";
import { useState } from "react";
import { Link } from "react-router-dom";
import { LandingLayout } from "../layout/landing-layout";
import { useTexts as useVisitorTexts } from "../visitor/texts";
import { QuotationForm, type SentQuotation } from "./quotation-form";
import { useTexts } from "./texts";

export function QuotationPage() {
  const t = useTexts();
  const visitor = useVisitorTexts();
  const user = useOptionalUser();
  const [sent, setSent] = useState<SentQuotation>();

  return (
    <LandingLayout>
      <Page title={t("title")} subtitle={t("subtitle")}>
        {user?.company && can(user, "program:manage") && !sent && (
          <Callout title={t("member")} hint={t("memberHint")}>
            <Button
              component={Link}
              to={PROJECT_REQUEST_PATH}
              variant="outlined"
            >
              {t("toProject")}
            </Button>
          </Callout>
        )}
        {sent ? (
          <RequestSent sent={sent} onAnother={() => setSent(undefined)}>
            {visitor("afterSending", { email: sent.email })}
          </RequestSent>
        ) : (
          <QuotationForm onSent={setSent} />
        )}
      </Page>
    </LandingLayout>
  );
}
