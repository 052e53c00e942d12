import { contractResolver } from "@ronda/api-client";
import { Dismissal, NewIncident } from "@ronda/contract";
import { incidentPath } from "@ronda/domain";
import { ConfirmDialog, FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { IncidentFields } from "../../incidents/incident-fields";
import { useDismiss, useEscalate, useMerge, useRemove } from "../endpoints";
import { IncidentField } from "./incident-field";
import { proposedIncident } from "./proposed-incident";
import { useActionTexts } from "./texts";
import { idsOf, useOutcome, type ActionDialogProps } from "./use-outcome";

export function DismissDialog({ alerts, onDone, onClose }: ActionDialogProps) {
  const t = useActionTexts();
  const tell = useOutcome(onDone);
  const [dismiss] = useDismiss();
  const form = useForm<{ reason: string }>({
    resolver: contractResolver(Dismissal),
    defaultValues: { reason: "" },
  });

  return (
    <FormDialog
      form={form}
      title={t("dismissTitle", { what: t("what", { count: alerts.length }) })}
      description={t("dismissHint")}
      confirmLabel={t("dismiss")}
      onSubmit={async (values) =>
        tell(
          "dismiss",
          await dismiss({ body: { ...values, alert: idsOf(alerts) } }),
          form,
        )
      }
      onClose={onClose}
    >
      <FormTextField
        autoFocus
        multiline
        minRows={2}
        name="reason"
        label={t("reason")}
      />
    </FormDialog>
  );
}

export function EscalateDialog({ alerts, onDone, onClose }: ActionDialogProps) {
  const t = useActionTexts();
  const navigate = useNavigate();
  const tell = useOutcome(onDone);
  const [escalate] = useEscalate();
  const form = useForm<NewIncident>({
    resolver: contractResolver(NewIncident),
    defaultValues: proposedIncident(alerts),
  });

  async function submit(values: NewIncident) {
    const answer = await escalate({
      body: { ...values, alert: idsOf(alerts) },
    });
    tell("escalate", answer, form);
    if (answer.data)
      await navigate(incidentPath("company", answer.data.incident._id));
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("escalateTitle", { what: t("what", { count: alerts.length }) })}
      confirmLabel={t("openIncident")}
      onSubmit={submit}
      onClose={onClose}
    >
      <IncidentFields />
    </FormDialog>
  );
}

export function MergeDialog({ alerts, onDone, onClose }: ActionDialogProps) {
  const t = useActionTexts();
  const tell = useOutcome(onDone);
  const [merge] = useMerge();
  const form = useForm({ defaultValues: { incident: "" } });

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("mergeTitle", { what: t("what", { count: alerts.length }) })}
      description={t("mergeHint")}
      confirmLabel={t("merge")}
      onSubmit={async (values) =>
        tell(
          "merge",
          await merge({ body: { ...values, alert: idsOf(alerts) } }),
          form,
        )
      }
      onClose={onClose}
    >
      <IncidentField />
    </FormDialog>
  );
}

export function RemoveDialog({ alerts, onDone, onClose }: ActionDialogProps) {
  const t = useActionTexts();
  const tell = useOutcome(onDone);
  const [remove, { isLoading }] = useRemove();
  const body = {
    alert: idsOf(alerts),
    incident: alerts[0]?.incident?._id ?? "",
  };

  return (
    <ConfirmDialog
      open
      title={t("removeTitle", { what: t("what", { count: alerts.length }) })}
      description={t("removeHint")}
      confirmLabel={t("remove")}
      loading={isLoading}
      onConfirm={async () => tell("remove", await remove({ body }))}
      onClose={onClose}
    />
  );
}
