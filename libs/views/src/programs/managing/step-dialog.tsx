import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import {
  changeProgramStatus,
  REQUIRED,
  saying,
  type Program,
} from "@ronda/contract";
import { isAdmin, PROGRAM_STEPS, type ProgramStepName } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { useChangeProgramStatus } from "../endpoints";
import { useTexts } from "./texts";
import { useStepTexts } from "./use-step-texts";

const AnyReason = changeProgramStatus.body.pick({ reason: true });
const GivenReason = AnyReason.refine(({ reason }) => reason, {
  path: ["reason"],
  ...saying(REQUIRED),
});

interface StepDialogProps {
  program: Program;
  step: ProgramStepName;
  onClose: () => void;
}

export function StepDialog({ program, step, onClose }: StepDialogProps) {
  const t = useTexts();
  const say = useStepTexts(program.type);
  const { to, needsReason } = PROGRAM_STEPS[step];
  const isStaff = isAdmin(useUser().role);
  const [send] = useChangeProgramStatus();
  // An approval is of the terms that were read, whatever has loaded since.
  const [readRevision] = useState(program.revision);
  const form = useForm({
    defaultValues: { reason: "" },
    resolver: contractResolver<{ reason: string }>(
      needsReason && isStaff ? GivenReason : AnyReason,
    ),
  });

  async function take({ reason }: { reason: string }) {
    const { error } = await send({
      params: { id: program._id },
      body: {
        status: to,
        reason: reason.trim() || undefined,
        revision: needsReason ? program.revision : readRevision,
      },
    });
    if (!error) toast.success(say(`${step}Done`));
    if (error && needsReason) showFieldErrors(form, error);
    else onClose();
  }

  return (
    <FormDialog
      form={form}
      title={say(`${step}Title`)}
      description={say(`${step}Hint`, { count: program.duration_in_days ?? 0 })}
      confirmLabel={say(step)}
      destructive={step === "close"}
      onSubmit={take}
      onClose={onClose}
    >
      {needsReason && (
        <FormTextField
          name="reason"
          label={t(isStaff ? "reason" : "optionalReason")}
          helperText={t("reasonHint")}
          autoFocus
          multiline
          minRows={3}
        />
      )}
    </FormDialog>
  );
}
