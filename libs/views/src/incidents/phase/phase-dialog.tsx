import Alert from "@mui/material/Alert";
import { contractResolver } from "@ronda/api-client";
import { PhaseMove, type Incident } from "@ronda/contract";
import { INCIDENT_PHASE_LABELS, type IncidentPhase } from "@ronda/domain";
import { FormDialog, FormTextField, QueryState, useLanguage } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useBreach } from "../../breaches/endpoints";
import { useTasks } from "../../incident-work/endpoints";
import { showRefusal } from "../../refusals";
import { useChangePhase } from "../endpoints";
import { usePhaseTexts } from "./texts";

interface PhaseDialogProps {
  incident: Incident;
  phase: IncidentPhase;
  onClose: () => void;
}

export function PhaseDialog({ incident, phase, onClose }: PhaseDialogProps) {
  const t = usePhaseTexts();
  const label = INCIDENT_PHASE_LABELS[phase][useLanguage()];
  const [send] = useChangePhase();
  const { _id: id, phase: from } = incident;
  const kind =
    phase === "closed" ? "close" : from === "closed" ? "reopen" : "move";
  const form = useForm<PhaseMove>({
    resolver: contractResolver(PhaseMove),
    defaultValues: { phase, note: "" },
  });

  async function submit(move: PhaseMove) {
    const { error } = await send({ params: { id }, body: { ...move, from } });
    if (error) showRefusal(form, error);
    else onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t(`${kind}Title`, { phase: label })}
      description={t(`hint.${phase}`)}
      confirmLabel={t(kind)}
      onSubmit={submit}
      onClose={onClose}
    >
      {kind === "close" && <LooseEnds id={id} />}
      <FormTextField
        autoFocus
        multiline
        minRows={2}
        name="note"
        label={t(`${kind}Note`)}
        helperText={t("noteHint")}
      />
    </FormDialog>
  );
}

function LooseEnds({ id }: { id: string }) {
  const t = usePhaseTexts();
  const warning = (
    text: "unsent" | "openTasks",
    { length: count }: unknown[],
  ) => count > 0 && <Alert severity="warning">{t(text, { count })}</Alert>;

  return (
    <>
      <QueryState inline query={useBreach({ params: { id } })} skeleton={null}>
        {({ breach }) =>
          warning(
            "unsent",
            breach.notices.filter(({ state }) => state === "unsent"),
          )
        }
      </QueryState>
      <QueryState inline query={useTasks({ params: { id } })} skeleton={null}>
        {({ task }) =>
          warning(
            "openTasks",
            task.filter(({ done_at }) => !done_at),
          )
        }
      </QueryState>
    </>
  );
}
