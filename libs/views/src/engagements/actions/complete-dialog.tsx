import Alert from "@mui/material/Alert";
import { writeFilters, type Engagement } from "@ronda/contract";
import { formatRupiah, sum, UNDECIDED_STATUSES } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, Fact, Facts, Money, PlainText } from "@ronda/ui";
import { Outcome } from "../../billing/outcome";
import { Sum } from "../../billing/sum";
import { useFindingRows } from "../../finding-list/endpoints";
import { useComplete } from "../endpoints";
import { taxOn } from "../team/fee-sum";
import type { EngagementDialogProps, EngagementProps } from "../use-engagement";
import { useTexts } from "./texts";

const unansweredIn = ({ team }: Engagement) =>
  team.filter(({ status }) => status === "invited").length;

export function CompleteDialog({ onClose, ...props }: EngagementDialogProps) {
  const { program, engagement } = props;
  const t = useTexts();
  const [send, { isLoading }] = useComplete();
  const paid = engagement.team
    .filter(({ status }) => status === "accepted")
    .map((member) => ({ ...member, fee: member.fee ?? 0 }));
  const fees = sum(paid.map(({ fee }) => fee));
  const tax = sum(paid.map(({ fee }) => taxOn(fee, engagement)));

  async function complete() {
    const { error } = await send({
      params: { id: program._id },
      body: { fees },
    });
    if (error) return;
    toast.success(t("completed"));
    onClose();
  }

  return (
    <ConfirmDialog
      open
      maxWidth="sm"
      title={t("completeTitle")}
      description={t(fees > 0 ? "completeHint" : "completeUnpaidHint")}
      confirmLabel={t(fees > 0 ? "completeAndPay" : "complete")}
      loading={isLoading}
      blocked={engagement.needs_second_person || unansweredIn(engagement) > 0}
      onConfirm={complete}
      onClose={onClose}
    >
      <Warnings {...props} />
      {fees > 0 && (
        <Outcome>
          <Facts>
            {paid.map(({ _id, full_name, fee }) => (
              <Fact key={_id} label={<PlainText>{full_name}</PlainText>}>
                <Money amount={fee} />
              </Fact>
            ))}
          </Facts>
          <Sum
            terms={[{ label: t("tax"), amount: -tax }]}
            total={{ label: t("intoWallets"), amount: fees - tax }}
          />
        </Outcome>
      )}
    </ConfirmDialog>
  );
}

function Warnings({ program, engagement }: EngagementProps) {
  const { invoice, needs_second_person } = engagement;
  const t = useTexts();
  const q = writeFilters({ program: program._id, status: UNDECIDED_STATUSES });
  const undecided = useFindingRows({ query: { q, limit: 1 } }).data?.count;
  const unanswered = unansweredIn(engagement);

  return (
    <>
      {needs_second_person && (
        <Alert severity="error">{t("secondPerson")}</Alert>
      )}
      {unanswered > 0 && (
        <Alert severity="error">{t("unanswered", { count: unanswered })}</Alert>
      )}
      {!!invoice?.unpaid && (
        <Alert severity="warning">
          {t("unpaid", {
            amount: formatRupiah(invoice.unpaid),
            number: invoice.number,
          })}
        </Alert>
      )}
      {!!undecided && (
        <Alert severity="warning">{t("undecided", { count: undecided })}</Alert>
      )}
    </>
  );
}
