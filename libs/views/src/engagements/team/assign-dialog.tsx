import type { Candidate } from "@ronda/contract";
import { ENGAGEMENT_LIMITS, formatRupiah } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { CurrencyField } from "@ronda/ui";
import { CandidateDialog } from "../../members/invite/candidate-dialog";
import { useAssignGuardian } from "../endpoints";
import type { EngagementDialogProps } from "../use-engagement";
import { taxOn } from "./fee-sum";
import { roomIn } from "./room-in";
import { useTexts } from "./texts";
import { useFeeForm } from "./use-fee-form";

export function AssignDialog({
  program,
  engagement,
  onClose,
}: EngagementDialogProps) {
  const t = useTexts();
  const [send] = useAssignGuardian();
  const { form, fee } = useFeeForm();
  const tax = taxOn(fee, engagement);

  // Repeating an offer changes nothing, so all can be sent again after a failure.
  async function offer(chosen: Candidate[]) {
    for (const { _id: guardian } of chosen) {
      const { error } = await send({
        params: { id: program._id },
        body: { guardian, fee },
      });
      if (error) return;
    }
    toast.success(t("offered", { count: chosen.length }));
    onClose();
  }

  return (
    <CandidateDialog
      programId={program._id}
      title={t("assign")}
      most={roomIn(engagement.team)}
      fullHint={t("full", { most: ENGAGEMENT_LIMITS.team })}
      confirmLabel={() => t("offer")}
      isLoading={form.formState.isSubmitting}
      onConfirm={(chosen) => form.handleSubmit(() => offer(chosen))()}
      onClose={onClose}
    >
      <CurrencyField
        control={form.control}
        name="fee"
        label={t("feeEach")}
        helperText={
          tax ? t("netHint", { amount: formatRupiah(fee - tax) }) : t("feeHint")
        }
      />
    </CandidateDialog>
  );
}
