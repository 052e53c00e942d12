import {
  ADMIN_ROLES,
  isAdmin,
  STATUS_TURNS,
  type TransitionName,
} from "@ronda/domain";
import { and, eq, inArray, ne, or } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import type { Award } from "../ledger/settle-finding";
import type { Message } from "../notifications/messages";
import { notify } from "../notifications/notify";
import type { FindingRecord } from "./finding-records";
import { seesInternalNotes } from "./findings.policy";
import { findingEvents, findingParticipants } from "./findings.table";

/** Its guardians and company hear of each change; admins when it needs them. */
export async function announceChange(
  ctx: Context,
  actor: Actor,
  finding: FindingRecord,
  action: TransitionName,
  awards: Award[],
): Promise<void> {
  const needsStaff =
    finding.triageBy === "staff" &&
    STATUS_TURNS[finding.status] === "triager" &&
    !isAdmin(actor.role);

  const messageFor = (reader: Actor): Message => {
    const award = awards.find(({ userId }) => userId === reader.id);
    if (award && (award.reward || award.hundredths)) {
      const { reward, hundredths, isOwed } = award;
      const type =
        action === "accept" ? "finding_rewarded" : "finding_corrected";
      return { type, reward, points: hundredths / 100, isOwed };
    }
    if (action === "submit") return { type: "finding_submitted" };
    if (action === "validate" && reader.companyId) {
      return { type: "finding_shared" };
    }
    return { type: "finding_status", action, status: finding.status };
  };

  const readers = await readersOf(
    ctx,
    actor,
    finding,
    needsStaff ? "all" : "none",
  );
  await notify(
    ctx,
    { findingId: finding.id },
    readers.map((reader) => ({
      userId: reader.id,
      message: messageFor(reader),
    })),
  );
}

/**
 * Admins hear of comments on findings that they took part in. They all hear
 * while staff are triaging, and of a reporter's appeal against a rejection.
 */
export async function announceComment(
  ctx: Context,
  actor: Actor,
  finding: FindingRecord,
  comment: { internal: boolean; needs_info: boolean },
): Promise<void> {
  const isTriaging =
    finding.triageBy === "staff" && STATUS_TURNS[finding.status] === "triager";
  const isAppeal = finding.status === "reject" && actor.role === "guardian";
  const admins =
    (isTriaging || isAppeal) && !isAdmin(actor.role) ? "all" : "involved";

  const typeFor = (reader: Actor) => {
    if (comment.internal) return "finding_note";
    const isAsked = comment.needs_info && reader.role === "guardian";
    return isAsked ? "finding_needs_info" : "finding_comment";
  };

  const readers = await readersOf(ctx, actor, finding, admins);
  await notify(
    ctx,
    { findingId: finding.id },
    readers
      .filter((reader) => !comment.internal || seesInternalNotes(reader))
      .map((reader) => ({
        userId: reader.id,
        message: {
          type: typeFor(reader),
          author: actor.fullName,
          authorId: actor.id,
        },
      })),
  );
}

async function readersOf(
  ctx: Context,
  actor: Actor,
  finding: FindingRecord,
  admins: "all" | "involved" | "none",
): Promise<Actor[]> {
  const participants = ctx.db
    .select({ id: findingParticipants.userId })
    .from(findingParticipants)
    .where(eq(findingParticipants.findingId, finding.id));
  const authors = ctx.db
    .select({ id: findingEvents.authorId })
    .from(findingEvents)
    .where(eq(findingEvents.findingId, finding.id));
  const isAnAdmin = inArray(users.role, [...ADMIN_ROLES]);

  const concerned = or(
    inArray(users.id, participants),
    finding.isShared ? eq(users.companyId, finding.companyId) : undefined,
    {
      all: isAnAdmin,
      involved: and(isAnAdmin, inArray(users.id, authors)),
      none: undefined,
    }[admins],
  );
  const readers = await actorsWhere(
    ctx,
    and(concerned, ne(users.id, actor.id)),
  );
  return readers.filter((reader) => can(reader, "finding:read"));
}
