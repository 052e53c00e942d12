import { invalidate } from "@ronda/api-client";
import type { FindingRow } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { useTicks } from "@ronda/ui";
import { useState } from "react";
import type { BulkAction } from "./bulk-actions";
import { runBulk, type Failure } from "./run-bulk";
import { useTexts } from "./texts";

export type Bulk = ReturnType<typeof useBulk>;

export interface Outcome {
  total: number;
  failures: Failure[];
}

/** From ticking rows, through an action's dialog, to its outcome. */
export function useBulk(listed: FindingRow[]) {
  const t = useTexts();
  const ticks = useTicks(listed);
  // The rows as they stood, whatever the list does behind the dialog.
  const [asking, ask] = useState<{
    kind: "reject" | "reply";
    rows: FindingRow[];
  }>();
  const [progress, setProgress] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome>();

  /** Resolves to whether any finding was changed. */
  async function run(action: BulkAction, rows = ticks.rows) {
    const total = rows.length;
    try {
      const failures = await runBulk(action, rows, (done) =>
        setProgress(done / total),
      );
      ticks.set(failures.map(({ row }) => row));
      if (failures.length > 0) setOutcome({ total, failures });
      else toast.success(t("done", { count: total }));
      return failures.length < total;
    } finally {
      setProgress(undefined);
      invalidate(["Finding", "Program"]);
    }
  }

  return {
    ticks,
    asking,
    ask,
    run,
    /** From 0 to 1, while an action runs. */
    progress,
    outcome,
    dismissOutcome: () => setOutcome(undefined),
  };
}
