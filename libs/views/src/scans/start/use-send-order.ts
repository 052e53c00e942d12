import { toast } from "@ronda/notifications";
import { useNavigate } from "react-router-dom";
import { useCreateSchedules, useStartScans } from "../endpoints";
import { timingOf } from "../schedules/timing-values";
import { useTexts as useScanTexts } from "../texts";
import { useScanPath } from "../use-scan-path";
import { targetsIn, type OrderValues } from "./order-values";
import { useTexts } from "./texts";

export type Purpose = "start" | "schedule";

/** A single scan is then opened, to be watched. It rejects with the refusal. */
export function useSendOrder(purpose: Purpose, onSent: () => void) {
  const [t, say] = [useTexts(), useScanTexts()];
  const navigate = useNavigate();
  const pathOf = useScanPath();
  const [start] = useStartScans();
  const [schedule] = useCreateSchedules();

  return async (values: OrderValues) => {
    const params = { id: values.project };
    const order = { engine: values.engine, targets: targetsIn(values.targets) };
    const timing = timingOf(values.timing);
    if (purpose === "schedule") {
      await schedule({ params, body: { ...order, timing } }).unwrap();
      toast.success(t("scheduled"));
      return onSent();
    }

    const repeat = values.repeats ? timing : undefined;
    const { scan } = await start({
      params,
      body: { ...order, repeat },
    }).unwrap();
    const [first, ...others] = scan;
    onSent();
    if (first && others.length === 0) await navigate(pathOf(first));
    else toast.success(say("queued", { count: scan.length }));
  };
}
