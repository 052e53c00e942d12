import { showFieldErrors } from "@ronda/api-client";
import type { Assignment } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import {
  ConfirmDialog,
  CurrencyField,
  FormDialog,
  RowActions,
} from "@ronda/ui";
import { useState } from "react";
import { Outcome } from "../../billing/outcome";
import { useRemoveMember } from "../../members/endpoints";
import { useAssignGuardian } from "../endpoints";
import type { EngagementProps } from "../use-engagement";
import { FeeSum } from "./fee-sum";
import { useTexts } from "./texts";
import { useFeeForm } from "./use-fee-form";

type MemberProps = EngagementProps & { member: Assignment };
type DialogProps = MemberProps & { onClose: () => void };

const feeActionOn = ({ status }: Assignment) =>
  status === "rejected" ? "offerAgain" : "changeFee";

export function MemberActions(props: MemberProps) {
  const { full_name, status } = props.member;
  const t = useTexts();
  const [asked, setAsked] = useState<"fee" | "removal">();
  const close = () => setAsked(undefined);
  const fee = {
    label: t(feeActionOn(props.member)),
    onClick: () => setAsked("fee"),
  };
  const removal = {
    label: t(status === "invited" ? "withdraw" : "remove"),
    onClick: () => setAsked("removal"),
  };

  return (
    <>
      <RowActions
        subject={full_name}
        actions={status === "rejected" ? [fee] : [fee, removal]}
      />
      {asked === "fee" && <FeeDialog {...props} onClose={close} />}
      {asked === "removal" && <RemovalDialog {...props} onClose={close} />}
    </>
  );
}

function FeeDialog({ program, engagement, member, onClose }: DialogProps) {
  const t = useTexts();
  const [send] = useAssignGuardian();
  const { form, fee } = useFeeForm(member.fee);

  async function save() {
    const body = { guardian: member._id, fee };
    const { error } = await send({ params: { id: program._id }, body });
    if (error) return showFieldErrors(form, error);
    toast.success(t("feeSaved"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("feeTitle", { name: member.full_name })}
      description={t(member.status === "accepted" ? "changeHint" : "offerHint")}
      confirmLabel={t(feeActionOn(member))}
      onSubmit={save}
      onClose={onClose}
    >
      <CurrencyField name="fee" label={t("fee")} autoFocus />
      <Outcome>
        <FeeSum fee={fee} engagement={engagement} />
      </Outcome>
    </FormDialog>
  );
}

function RemovalDialog({ program, member, onClose }: DialogProps) {
  const t = useTexts();
  const [send, { isLoading }] = useRemoveMember();
  const action = member.status === "invited" ? "withdraw" : "remove";
  const name = member.full_name;

  async function remove() {
    const body = { guardian: member._id };
    const { error } = await send({ params: { id: program._id }, body });
    onClose();
    if (!error) toast.success(t(`${action}Done`, { name }));
  }

  return (
    <ConfirmDialog
      open
      destructive
      title={t(`${action}Title`, { name })}
      description={t(`${action}Hint`)}
      confirmLabel={t(action)}
      loading={isLoading}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
