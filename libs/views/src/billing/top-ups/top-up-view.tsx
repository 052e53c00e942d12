import Alert from "@mui/material/Alert";
import Link from "@mui/material/Link";
import { useUser } from "@ronda/auth";
import type { TopUp } from "@ronda/contract";
import { companyPath, isStaff } from "@ronda/domain";
import {
  DateTime,
  Fact,
  Facts,
  Page,
  PlainText,
  Section,
  WithAside,
} from "@ronda/ui";
import type { ComponentProps } from "react";
import { Link as RouterLink } from "react-router-dom";
import { InvoiceButton } from "../../documents";
import { ProgramLink } from "../program-link";
import { CancelButton } from "./cancel-button";
import { InvoiceCard } from "./invoice-card";
import { PaymentCard } from "./payment-card";
import { useTexts } from "./texts";
import { TopUpStatusTag } from "./top-up-status-tag";
import { TransferCard } from "./transfer-card";

interface TopUpViewProps extends Pick<
  ComponentProps<typeof Page>,
  "back" | "actions" | "children"
> {
  topUp: TopUp;
}

/** An invoice's whole page. `actions` follow its own buttons; `children` lead it. */
export function TopUpView({ topUp, back, actions, children }: TopUpViewProps) {
  const t = useTexts();
  const { payment, is_being_confirmed } = topUp;
  const status = is_being_confirmed ? null : topUp.status;
  const due = topUp.unpaid;

  return (
    <Page
      back={back}
      overline={t(`noun_${topUp.purpose}`)}
      title={topUp.number}
      subtitle={<TopUpStatusTag topUp={topUp} />}
      actions={
        <>
          {topUp.allowed_actions.includes("cancel") && (
            <CancelButton topUp={topUp} />
          )}
          <InvoiceButton topUp={topUp} />
          {actions}
        </>
      }
    >
      {children}
      {is_being_confirmed && !topUp.pending_order && (
        <Alert severity="info" role="note">
          {t("beingConfirmedHint")}
        </Alert>
      )}
      {status === "cancelled" && (
        <Alert severity="info" role="note">
          {t("cancelledHint")}
        </Alert>
      )}
      {status === "requested" && topUp.purpose === "engagement" && (
        <Alert severity="info" role="note">
          {t("engagementHint")}
        </Alert>
      )}
      <WithAside aside={<Details topUp={topUp} />}>
        {status && due > 0 && <TransferCard topUp={topUp} due={due} />}
        {payment && <PaymentCard payment={payment} topUp={topUp} />}
        <InvoiceCard topUp={topUp} />
      </WithAside>
    </Page>
  );
}

function Details({ topUp }: { topUp: TopUp }) {
  const t = useTexts();
  const { company, program, purpose } = topUp;

  return (
    <Section title={t("details")}>
      <Facts>
        {isStaff(useUser().role) && (
          <Fact label={t("company")}>
            <Link component={RouterLink} to={companyPath(company._id)}>
              <PlainText>{company.name}</PlainText>
            </Link>
          </Fact>
        )}
        <Fact label={t("issued")}>
          <DateTime value={topUp.created_at} format="date" />
        </Fact>
        <Fact label={t("due")}>
          <DateTime value={topUp.due_at} format="date" />
        </Fact>
        <Fact label={t(purpose === "funds" ? "destination" : "engagement")}>
          {program ? (
            <ProgramLink
              program={program}
              isAssessment={purpose === "engagement"}
            />
          ) : (
            t("availableFunds")
          )}
        </Fact>
      </Facts>
    </Section>
  );
}
