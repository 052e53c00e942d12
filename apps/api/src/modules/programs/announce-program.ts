import { ADMIN_ROLES, type ProgramStepName } from "@ronda/domain";
import { and, eq, inArray, ne, or, type SQL } from "drizzle-orm";
import { can, type Actor, type Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import type { Message } from "../notifications/messages";
import { notify } from "../notifications/notify";
import { isFollowerOf } from "./following";

interface Announced {
  id: string;
  companyId: string;
  isPrivate: boolean;
  isReviewed: boolean;
  version: number;
}

const isAnAdmin = inArray(users.role, [...ADMIN_ROLES]);
const isColleague = (program: Announced) =>
  eq(users.companyId, program.companyId);

export function announceVersion(
  ctx: Context,
  actor: Actor,
  program: Announced,
) {
  const concerned = or(
    isFollowerOf(ctx, program),
    isColleague(program),
    program.isReviewed ? undefined : isAnAdmin,
  );
  const message = { type: "program_changed", number: program.version } as const;
  return tell(ctx, actor, program, concerned, message);
}

export async function announceStep(
  ctx: Context,
  actor: Viewer,
  program: Announced,
  step: ProgramStepName,
): Promise<void> {
  if (step === "cancel_review") return;
  const concerned =
    step === "request_review"
      ? isAnAdmin
      : or(isFollowerOf(ctx, program), isColleague(program));
  await tell(ctx, actor, program, concerned, { type: "program_status", step });
}

/** To the company and to the guardians who follow it. */
export function announce(
  ctx: Context,
  actor: Actor,
  program: Announced,
  message: Message,
) {
  return tell(
    ctx,
    actor,
    program,
    or(isFollowerOf(ctx, program), isColleague(program)),
    message,
  );
}

export function tellAdmins(
  ctx: Context,
  actor: Actor,
  program: Announced,
  message: Message,
) {
  return tell(ctx, actor, program, isAnAdmin, message);
}

/** A disclosure program that opened with no review. */
export function announceLaunch(ctx: Context, actor: Actor, program: Announced) {
  return tellAdmins(ctx, actor, program, { type: "program_launched" });
}

/** Within a company, only those who manage its programs hear. */
async function tell(
  ctx: Context,
  actor: Viewer,
  program: Announced,
  concerned: SQL | undefined,
  message: Message,
): Promise<void> {
  const readers = await actorsWhere(
    ctx,
    and(concerned, actor ? ne(users.id, actor.id) : undefined),
  );
  await notify(
    ctx,
    { programId: program.id },
    readers
      .filter(
        (reader) =>
          can(reader, "program:manage") && can(reader, "program:read"),
      )
      .map(({ id }) => ({ userId: id, message })),
  );
}
