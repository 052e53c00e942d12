import { debounce } from "@mui/material/utils";
import { skipToken } from "@ronda/api-client";
import type { EntityPaste } from "@ronda/contract";
import { ENTITY_LIMITS, type NameType } from "@ronda/domain";
import { useEffect, useState } from "react";
import {
  useAddToIncident,
  useAddToList,
  useIncidentTrial,
  useListTrial,
} from "./endpoints";

const PAUSE_MS = 300;

/** What the server makes of a text once typing pauses, and the way to add it. */
export function usePaste(text: string, type: NameType | "", id?: string) {
  const [trial, setTrial] = useState<EntityPaste>();
  const isSendable = !!text.trim() && text.length <= ENTITY_LIMITS.paste;
  useEffect(() => {
    const soon = debounce(setTrial, PAUSE_MS);
    const body = { text, type: type || undefined, dry_run: true };
    soon(isSendable ? body : undefined);
    return soon.clear;
  }, [text, type, isSendable]);

  const ofList = useListTrial(trial && !id ? { body: trial } : skipToken);
  const ofIncident = useIncidentTrial(
    trial && id ? { params: { id }, body: trial } : skipToken,
  );
  const [addToList] = useAddToList();
  const [addToIncident] = useAddToIncident();
  const query = id ? ofIncident : ofList;
  const isCurrent =
    trial?.text === text && (trial.type ?? "") === type && !query.isFetching;

  return {
    query: isSendable ? query : undefined,
    isCurrent,
    add() {
      const body = { text, type: type || undefined };
      return id ? addToIncident({ params: { id }, body }) : addToList({ body });
    },
  };
}
