import type { StatusChange } from "@ronda/contract";
import {
  FINDING_STATUS_LABELS as LABELS,
  targetOf,
  transitionsFrom,
  type Localized,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, forbidden } from "../../platform/errors";
import { allowedTransitions } from "./allowed-actions";
import { applyDecision } from "./apply-decision";
import {
  findFinding,
  lockFinding,
  type FindingRecord,
} from "./finding-records";
import { findingInFull } from "./findings.queries";
import { changesVector, readDecision } from "./read-decision";

/**
 * Makes the transition that leads to the status asked for. Of two people acting
 * at once one wins, and the other gets a 409 that holds the fresh finding.
 */
export async function changeStatus(
  ctx: Context,
  actor: Actor,
  id: string,
  request: StatusChange,
): Promise<void> {
  const seen = request.revision ?? (await findFinding(ctx, actor, id)).revision;

  await ctx.db.transaction(async () => {
    const finding = await lockFinding(ctx, actor, id);
    const refuse = async (code: string, text: Localized) =>
      conflict(code, text, await findingInFull(ctx, actor, id));

    if (finding.revision !== seen) throw await refuse("stale", STALE);
    const ways = waysTo(finding, request);
    if (!ways.length) {
      throw await refuse("wrong_status", noWay(finding, request));
    }
    const action = allowedTransitions(actor, finding, ctx.now()).find((name) =>
      ways.includes(name),
    );
    if (!action) throw forbidden();

    await applyDecision(
      ctx,
      actor,
      finding,
      readDecision(finding, action, request),
    );
  });
}

function waysTo(finding: FindingRecord, request: StatusChange) {
  // The same status and vector again is a repeat, not a re-scoring.
  if (request.status === finding.status && !changesVector(finding, request)) {
    return [];
  }
  return transitionsFrom(finding.status).filter(
    (name) => targetOf(name, finding.status) === request.status,
  );
}

const STALE = {
  en: "Someone else changed this finding first. Look at it again before you decide.",
  id: "Orang lain lebih dulu mengubah temuan ini. Periksa kembali sebelum memutuskan.",
};

function noWay(finding: FindingRecord, request: StatusChange): Localized {
  const [from, to] = [LABELS[finding.status], LABELS[request.status]];
  return from === to
    ? {
        en: `This finding is already "${from.en}".`,
        id: `Temuan ini sudah berstatus "${from.id}".`,
      }
    : {
        en: `A finding cannot go from "${from.en}" to "${to.en}".`,
        id: `Temuan tidak dapat berpindah dari "${from.id}" ke "${to.id}".`,
      };
}
