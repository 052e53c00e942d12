import Alert from "@mui/material/Alert";
import { contractResolver } from "@ronda/api-client";
import { SCAN_ENGINE_LABELS, SCAN_ENGINES } from "@ronda/domain";
import {
  FormCheckbox,
  FormDialog,
  FormRadioCards,
  useLanguage,
} from "@ronda/ui";
import { useForm, useWatch } from "react-hook-form";
import { showRefusal } from "../../refusals";
import { useEngines } from "../endpoints";
import { TimingFields } from "../schedules/timing-fields";
import { DEFAULT_TIMING } from "../schedules/timing-values";
import { useTexts as useScanTexts } from "../texts";
import { OrderForm, type OrderValues } from "./order-values";
import { ProjectField } from "./project-field";
import { TargetsField } from "./targets-field";
import { useTexts } from "./texts";
import { useSendOrder, type Purpose } from "./use-send-order";

interface OrderDialogProps {
  purpose: Purpose;
  project?: string;
  onClose: () => void;
}

/** Asks what to scan, to start that now or to schedule it. */
export function OrderDialog({ purpose, project, onClose }: OrderDialogProps) {
  const [t, say, language] = [useTexts(), useScanTexts(), useLanguage()];
  const send = useSendOrder(purpose, onClose);
  const form = useForm<OrderValues>({
    defaultValues: {
      project: project ?? "",
      engine: "ronda",
      targets: "",
      repeats: purpose === "schedule",
      timing: DEFAULT_TIMING,
    },
    resolver: contractResolver(OrderForm),
  });
  const [chosen, repeats] = useWatch({
    control: form.control,
    name: ["engine", "repeats"],
  });
  const engines = useEngines().data?.engine ?? [];
  const stateOf = (name: string) =>
    engines.find(({ engine }) => engine === name);
  const isMissing = (name: string) => stateOf(name)?.is_installed === false;

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(`${purpose}Title`)}
      confirmLabel={t(purpose)}
      blocked={isMissing(chosen)}
      onSubmit={(values) =>
        send(values).catch((error: unknown) => showRefusal(form, error))
      }
      onClose={onClose}
    >
      {!project && <ProjectField />}
      <FormRadioCards
        name="engine"
        label={t("engine")}
        cardWidth={400}
        options={SCAN_ENGINES.map((engine) => ({
          value: engine,
          label: SCAN_ENGINE_LABELS[engine][language],
          hint: isMissing(engine) ? t("missing") : say(`${engine}.does`),
        }))}
      />
      {isMissing(chosen) ? (
        <Alert severity="warning">{t("chooseAnother")}</Alert>
      ) : (
        <TargetsField needsRange={!!stateOf(chosen)?.needs_range} />
      )}
      {purpose === "start" && (
        <FormCheckbox name="repeats" label={t("repeat")} />
      )}
      {repeats && <TimingFields />}
    </FormDialog>
  );
}
