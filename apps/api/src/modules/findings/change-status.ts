import type { StatusChange } from "@ronda/contract";
import {
  FINDING_STATUS_LABELS as LABELS,
  isPentest,
  targetOf,
  transitionsFrom,
  type Localized,
} from "@ronda/domain";
import { and, eq, gte, isNotNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, forbidden } from "../../platform/errors";
import { requireOriginal } from "../duplicates/originals";
import { allowedTransitions } from "./allowed-actions";
import { applyDecision } from "./apply-decision";
import { lockFinding, type FindingRecord } from "./finding-records";
import { findingInFull } from "./findings.queries";
import { findingEvents } from "./findings.table";
import { changesVector, readDecision } from "./read-decision";

type Request = StatusChange & { arrivedAt?: Date };

/**
 * Makes the transition that leads to the status asked for. Of two people acting
 * at once one wins, and the other gets a 409 that holds the fresh finding.
 */
export function changeStatus(
  ctx: Context,
  actor: Actor,
  id: string,
  request: Request,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const finding = await lockFinding(ctx, actor, id);
    const refuse = async (code: string, text: Localized) =>
      conflict(code, text, await findingInFull(ctx, actor, id));

    if (await isOvertaken(ctx, finding, request))
      throw await refuse("stale", STALE);
    const ways = waysTo(finding, request);
    if (!ways.length) {
      throw await refuse("wrong_status", noWay(finding, request));
    }
    const action = allowedTransitions(actor, finding, ctx.now()).find((name) =>
      ways.includes(name),
    );
    if (!action) throw forbidden();

    const decision = readDecision(finding, action, request);
    if (decision.duplicateOfId)
      await requireOriginal(ctx, actor, finding, decision.duplicateOfId);
    await applyDecision(ctx, actor, finding, decision);
    if (action === "validate" && isPentest(finding.programType))
      await ctx.jobs.send("print_copies", { findingId: id });
  });
}

/**
 * Whether the finding has changed since the caller saw it. Else a rejection
 * that lost a race with an acceptance would be taken as revoking it. A caller
 * who names no revision cannot have seen a change made after their request.
 */
async function isOvertaken(
  ctx: Context,
  finding: FindingRecord,
  { revision, arrivedAt }: Request,
): Promise<boolean> {
  if (revision !== undefined) return revision !== finding.revision;
  if (!arrivedAt) return false;
  const since = and(
    eq(findingEvents.findingId, finding.id),
    isNotNull(findingEvents.change),
    gte(findingEvents.createdAt, arrivedAt),
  );
  return (await ctx.db.$count(findingEvents, since)) > 0;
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
