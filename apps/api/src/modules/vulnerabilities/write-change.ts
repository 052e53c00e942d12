import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { insertMany, isAnyOf } from "../../platform/database/bulk";
import {
  history,
  vulnerabilities,
  type HistoryDetails,
  type HistoryType,
  type VulnerabilityRow,
} from "./vulnerabilities.table";

export interface Change {
  set: Partial<VulnerabilityRow>;
  type: HistoryType;
  details?: HistoryDetails;
}

export const NO_DECISION = {
  decision: null,
  decisionReason: null,
  acceptedUntil: null,
};

/** Makes one change to vulnerabilities of a locked project, and enters it in the history of each. */
export function writeChange(
  { db }: Context,
  ids: string[],
  { set, type, details = {} }: Change,
  entry: { actorId: string | null; createdAt: Date },
) {
  return inBatches(ids, async (batch) => {
    await db
      .update(vulnerabilities)
      .set(set)
      .where(isAnyOf(vulnerabilities.id, batch));
    await insertMany(
      db,
      history,
      batch.map((vulnerabilityId) => ({
        ...entry,
        vulnerabilityId,
        type,
        details,
      })),
    );
  });
}
