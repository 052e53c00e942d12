import Check from "@mui/icons-material/CheckRounded";
import { useUser } from "@ronda/auth";
import { ADMIN_QUEUES, isAdmin } from "@ronda/domain";
import { Page } from "@ronda/ui";
import { FindingsSection, ProgramsSection } from "@ronda/views";
import { BillingNotice } from "../../money/billing-notice";
import { PROGRAMS_PATH, QUEUE_LINKS } from "./links";
import { MailNotice } from "./mail-notice";
import { PeriodFigures } from "./period-figures";
import { AdminQueues, MoneyQueues } from "./queues";
import { SetupChecklist } from "./setup/setup-checklist";
import { useTexts } from "./texts";

export function HomePage() {
  return isAdmin(useUser().role) ? <AdminHome /> : <FinanceHome />;
}

function AdminHome() {
  const t = useTexts();
  const { role } = useUser();

  return (
    <Page title={t("title")} subtitle={t("adminSubtitle")}>
      <MailNotice />
      {role === "superadmin" && <SetupChecklist />}
      <AdminQueues />
      <FindingsSection
        title={t("late")}
        description={t("lateOrder")}
        filters={ADMIN_QUEUES.overdue}
        sort="due_at"
        shown={["title", "cvss_score", "status", "due_at"]}
        to={QUEUE_LINKS.overdue}
        empty={{ title: t("noneLate"), icon: <Check />, tone: "success" }}
      />
      <MoneyQueues />
      <PeriodFigures />
    </Page>
  );
}

/** Finance may not list findings, so its home never asks for them. */
function FinanceHome() {
  const t = useTexts();

  return (
    <Page title={t("title")} subtitle={t("financeSubtitle")}>
      <BillingNotice />
      <MoneyQueues />
      <PeriodFigures />
      <ProgramsSection
        title={t("paying")}
        path={PROGRAMS_PATH}
        empty={{ title: t("nonePaying") }}
      />
    </Page>
  );
}
