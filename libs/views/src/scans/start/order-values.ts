import { ScanOrder } from "@ronda/contract";
import type { ScanEngine } from "@ronda/domain";
import { z } from "zod";
import type { TimingValues } from "../schedules/timing-values";

export interface OrderValues {
  project: string;
  engine: ScanEngine;
  /** As typed or pasted. */
  targets: string;
  repeats: boolean;
  timing: TimingValues;
}

export const targetsIn = (text: string) =>
  text.split(/[\s,;]+/).filter(Boolean);

export const OrderForm = z.object({
  project: z.string().min(1),
  targets: z.string().transform(targetsIn).pipe(ScanOrder.shape.targets),
});
