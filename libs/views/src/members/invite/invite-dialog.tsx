import { MAX_INVITATIONS_AT_ONCE, type Candidate } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { useInvite } from "../endpoints";
import { CandidateDialog } from "./candidate-dialog";
import { useTexts } from "./texts";

interface InviteDialogProps {
  programId: string;
  onClose: () => void;
}

export function InviteDialog({ programId, onClose }: InviteDialogProps) {
  const t = useTexts();
  const [send, { isLoading }] = useInvite();

  async function invite(chosen: Candidate[]) {
    const body = { guardians: chosen.map(({ _id }) => _id) };
    const { data } = await send({ params: { id: programId }, body });
    if (!data) return;
    toast.success(t("sent", { count: data.invited }));
    onClose();
  }

  return (
    <CandidateDialog
      programId={programId}
      title={t("title")}
      most={MAX_INVITATIONS_AT_ONCE}
      confirmLabel={(count) => (count ? t("send", { count }) : t("sendNone"))}
      isLoading={isLoading}
      onConfirm={invite}
      onClose={onClose}
    />
  );
}
