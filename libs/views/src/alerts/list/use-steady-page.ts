import type { listAlerts, ResponseOf } from "@ronda/contract";
import { useTicks } from "@ronda/ui";
import { useState } from "react";

type AlertPage = ResponseOf<typeof listAlerts>;

/**
 * A live list's page, with its ticks. While a row is ticked or pointed at, no
 * row moves, comes or goes; those that the latest page has still show its facts.
 * Another `key`, such as another filter, lets go.
 */
export function useSteadyPage(key: string, latest: AlertPage | undefined) {
  const [kept, keep] = useState({ key, page: latest });
  const [isPointedAt, setPointedAt] = useState(false);
  const fresh = new Map(latest?.alert.map((row) => [row._id, row]));
  const rows = kept.page?.alert.map((row) => fresh.get(row._id) ?? row) ?? [];
  const ticks = useTicks(rows);

  const isHeld =
    kept.key === key &&
    (ticks.rows.length > 0 || (isPointedAt && rows.length > 0));
  if (latest && !isHeld && (latest !== kept.page || key !== kept.key))
    keep({ key, page: latest });

  return {
    page: kept.page && { ...kept.page, alert: rows },
    ticks,
    setPointedAt,
    isBehind: !!latest && idsOf(latest.alert) !== idsOf(rows),
    catchUp: (page = latest) => keep({ key, page }),
  };
}

const idsOf = (rows: { _id: string }[]) => rows.map(({ _id }) => _id).join();
