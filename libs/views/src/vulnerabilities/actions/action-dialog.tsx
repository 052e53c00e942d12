import Skeleton from "@mui/material/Skeleton";
import { contractResolver, isApiError } from "@ronda/api-client";
import {
  AcceptedRisk,
  FalsePositive,
  type RequestOf,
  type undoDecisions,
  type VulnerabilityAction,
} from "@ronda/contract";
import { toast } from "@ronda/notifications";
import {
  FormDialog,
  FormSelect,
  FormTextField,
  QueryState,
  useFormatNumber,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../../refusals";
import {
  useAcceptRisks,
  useAssign,
  useAssignees,
  useMarkFalse,
  useUndo,
} from "../endpoints";
import { useTexts } from "../texts";
import { useActionTexts } from "./texts";

export type Chosen = RequestOf<typeof undoDecisions>["body"]["vulnerability"];

type Values = Record<"assignee" | "reason" | "until", string>;

interface ActionDialogProps {
  action: VulnerabilityAction;
  chosen: Chosen;
  assignee?: string;
  onDone?: () => void;
  onClose: () => void;
}

export function ActionDialog(props: ActionDialogProps) {
  const { action, chosen, assignee = "", onDone, onClose } = props;
  const t = useActionTexts();
  const formatNumber = useFormatNumber();
  const send = useSend(chosen)[action];
  const needsReason = action === "false_positive" || action === "accept_risk";
  const form = useForm<Values>({
    resolver: needsReason
      ? contractResolver(
          action === "accept_risk" ? AcceptedRisk : FalsePositive,
        )
      : undefined,
    defaultValues: { assignee, reason: "", until: "" },
  });
  const counted = (count: number) => ({
    what: t("what", { count, amount: formatNumber(count) }),
  });
  const isByFilter = !Array.isArray(chosen);

  async function submit(values: Values) {
    const { data, error } = await send(values);
    if (isApiError(error) && error.status === 422) showRefusal(form, error);
    if (!data) return;
    toast.success(t("done", counted(data.changed)));
    onClose();
    onDone?.();
  }

  return (
    <FormDialog
      form={form}
      title={t(
        `${action}Title`,
        counted(isByFilter ? chosen.count : chosen.length),
      )}
      description={
        <>
          {t(`${action}Hint`)}{" "}
          {isByFilter && action !== "assign" && t("passedOver")}
        </>
      }
      confirmLabel={t(action)}
      onSubmit={submit}
      onClose={onClose}
    >
      {action === "assign" && <AssigneeField />}
      {needsReason && (
        <FormTextField
          autoFocus
          multiline
          minRows={2}
          name="reason"
          label={t("reason")}
          helperText={t("reasonHint")}
        />
      )}
      {action === "accept_risk" && (
        <FormTextField
          type="date"
          name="until"
          label={t("until")}
          helperText={t("untilHint")}
        />
      )}
    </FormDialog>
  );
}

function useSend(vulnerability: Chosen) {
  const [assign] = useAssign();
  const [markFalse] = useMarkFalse();
  const [acceptRisks] = useAcceptRisks();
  const [undo] = useUndo();

  return {
    assign: ({ assignee }: Values) =>
      assign({ body: { vulnerability, assignee: assignee || null } }),
    false_positive: ({ reason }: Values) =>
      markFalse({ body: { vulnerability, reason } }),
    accept_risk: ({ reason, until }: Values) =>
      acceptRisks({ body: { vulnerability, reason, until } }),
    undo: () => undo({ body: { vulnerability } }),
  };
}

function AssigneeField() {
  const t = useTexts();

  return (
    <QueryState
      inline
      query={useAssignees()}
      skeleton={<Skeleton height={64} />}
    >
      {({ assignee }) => (
        <FormSelect
          autoFocus
          name="assignee"
          label={t("assignee")}
          emptyLabel={t("nobody")}
          options={assignee.map(({ _id, name }) => ({
            value: _id,
            label: name,
          }))}
        />
      )}
    </QueryState>
  );
}
