import Box from "@mui/material/Box";
import {
  INCIDENT_CLOCK_LABELS,
  INCIDENT_CLOCKS,
  MAX_TARGET_MINUTES,
  SEVERITY_LABELS,
  type IncidentClockKind,
  type IncidentTargets,
  type SeverityBand,
} from "@ronda/domain";
import { DecimalField, FormDialog, FormSelect, useLanguage } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useSaveTargets } from "./endpoints";
import { minutesOf, spanOf, UNITS, type Span } from "./spans";
import { useTexts } from "./texts";

interface TargetsDialogProps {
  targets: IncidentTargets;
  severity: SeverityBand;
  onClose: () => void;
}

type Spans = Record<IncidentClockKind, Span>;

const byClock = <Value,>(valueOf: (kind: IncidentClockKind) => Value) => ({
  take: valueOf("take"),
  contain: valueOf("contain"),
  close: valueOf("close"),
});

const isInRange = (minutes: number) =>
  minutes >= 1 && minutes <= MAX_TARGET_MINUTES;

export function TargetsDialog({
  targets,
  severity,
  onClose,
}: TargetsDialogProps) {
  const t = useTexts();
  const language = useLanguage();
  const [save] = useSaveTargets();
  const form = useForm<Spans>({
    defaultValues: byClock((kind) => spanOf(targets[severity][kind])),
  });

  async function submit(spans: Spans) {
    const minutes = byClock((kind) => minutesOf(spans[kind]));
    const wrong = INCIDENT_CLOCKS.find((kind) => !isInRange(minutes[kind]));
    if (wrong) {
      const problem = { message: t("outOfRange") };
      return form.setError(`${wrong}.amount`, problem, { shouldFocus: true });
    }
    const { error } = await save({
      body: { targets: { ...targets, [severity]: minutes } },
    });
    if (!error) onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("editTitle", { severity: SEVERITY_LABELS[severity][language] })}
      description={t("editHint")}
      confirmLabel={t("save")}
      onSubmit={submit}
      onClose={onClose}
    >
      {INCIDENT_CLOCKS.map((kind) => (
        <Box
          key={kind}
          sx={{ display: "grid", gridTemplateColumns: "1fr 120px", gap: 1.5 }}
        >
          <DecimalField
            name={`${kind}.amount`}
            label={INCIDENT_CLOCK_LABELS[kind][language]}
          />
          <FormSelect
            name={`${kind}.unit`}
            label={t("unit")}
            options={UNITS.map((unit) => ({ value: unit, label: t(unit) }))}
          />
        </Box>
      ))}
    </FormDialog>
  );
}
