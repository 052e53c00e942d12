import {
  VULNERABILITY_ACTIONS,
  type Vulnerability,
  type VulnerabilityAction,
} from "@ronda/contract";
import { useState } from "react";
import type { Chosen } from "../actions/action-dialog";
import type { Asked } from "./use-vulnerability-list";

export type Selection = ReturnType<typeof useSelection>;

interface State {
  key: string;
  ids: string[];
  /** How many matched when all were selected. The server refuses if that has changed. */
  all?: number;
}

/** Rows on screen, or all that match. Either is dropped when the filters change. */
export function useSelection(
  asked: Asked,
  page: { vulnerability: Vulnerability[]; count: number } | undefined,
) {
  const { vulnerability: listed = [], count: total = 0 } = page ?? {};
  const key = JSON.stringify(asked);
  const [state, setState] = useState<State>({ key, ids: [] });
  if (state.key !== key) setState({ key, ids: [] });
  const { ids, all } = state;
  const isAll = all !== undefined;
  const ticked = listed.filter(({ _id }) => isAll || ids.includes(_id));
  const suitedTo = (action: VulnerabilityAction) =>
    ticked.filter((row) => row.allowed_actions.includes(action));

  return {
    isOffered: listed.some((row) => row.allowed_actions.length > 0),
    listed,
    total,
    ticked,
    count: all ?? ticked.length,
    actions: VULNERABILITY_ACTIONS.filter((action) => suitedTo(action).length),
    chosenFor: (action: VulnerabilityAction): Chosen =>
      isAll ? { ...asked, count: all } : suitedTo(action).map(({ _id }) => _id),
    set: (rows: Vulnerability[]) =>
      setState({ key, ids: rows.map(({ _id }) => _id) }),
    setAll: () => setState({ key, ids: [], all: total }),
  };
}
