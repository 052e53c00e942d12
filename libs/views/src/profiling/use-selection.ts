import type { ProfilingEntry } from "@ronda/contract";
import { useState } from "react";

export const BULK_ACTIONS = [
  "accept",
  "set_risk",
  "reject",
  "add_asset",
] as const;

export type Selection = ReturnType<typeof useSelection>;

/** A tick is for the entry as it was read: it goes when that changes, or leaves the page. */
export function useSelection(listed: ProfilingEntry[]) {
  const [keys, setKeys] = useState<string[]>([]);
  const offered = listed.filter(({ allowed_actions }) =>
    BULK_ACTIONS.some((action) => allowed_actions.includes(action)),
  );

  return {
    offered,
    ticked: offered.filter((entry) => keys.includes(keyOf(entry))),
    set: (entries: ProfilingEntry[]) => setKeys(entries.map(keyOf)),
  };
}

const keyOf = ({ _id, revision }: ProfilingEntry) => `${_id} ${revision}`;
