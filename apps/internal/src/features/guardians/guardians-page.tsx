import { useUser } from "@ronda/auth";
import { isAdmin } from "@ronda/domain";
import { LinkTabs, Page, useFormatNumber } from "@ronda/ui";
import { useMatch } from "react-router-dom";
import { useKycQueueHead } from "../../accounts/endpoints";
import { GUARDIANS_PATH, KYC_QUEUE_PATH } from "../../accounts/paths";
import { GuardianTable } from "./guardian-table";
import { KycQueue } from "./kyc-queue";
import { useTexts } from "./texts";

export function GuardiansPage() {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const { role } = useUser();
  const isQueue = useMatch(KYC_QUEUE_PATH) !== null;
  const waiting = useKycQueueHead().data?.count;
  const queue = t("queue") + (waiting ? ` (${formatNumber(waiting)})` : "");

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      {isAdmin(role) && (
        <LinkTabs
          label={t("title")}
          value={isQueue ? "queue" : "all"}
          tabs={[
            { value: "all", label: t("all"), to: GUARDIANS_PATH },
            { value: "queue", label: queue, to: KYC_QUEUE_PATH },
          ]}
        />
      )}
      {isQueue ? <KycQueue /> : <GuardianTable />}
    </Page>
  );
}
