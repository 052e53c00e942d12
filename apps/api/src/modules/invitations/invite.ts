import { isStaff } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { taken } from "../../platform/errors";
import { holdersOf } from "../accounts/addresses";
import { changingTeam } from "../team/changing-team";
import { labelOfPlace } from "../team/role-records";
import {
  beyondOwnRole,
  mayFill,
  type Place,
  type ReadPlace,
} from "../team/team.policy";
import { requireManageable, openInTeamOf } from "./invitation-records";
import { invitations } from "./invitations.table";
import { mailInvitation } from "./mail-invitation";
import { withdrawWhere } from "./withdraw-invitation";

/** An address with an account elsewhere is invited like any other. */
export function invite(
  ctx: Context,
  asker: Actor,
  email: string,
  readPlace: ReadPlace,
): Promise<void> {
  return changingTeam(ctx, asker, async (actor) => {
    const place = await readPlace();
    if (!mayFill(actor, place)) throw beyondOwnRole();
    await requireNewToTeam(ctx, actor, email);
    const id = await recordInvitation(ctx, actor, email, place);
    await mailInvitation(ctx, id, actor.language);
  });
}

export async function recordInvitation(
  ctx: Context,
  actor: Actor | null,
  email: string,
  place: Place,
): Promise<string> {
  const { id, companyId } = single(
    await ctx.db
      .insert(invitations)
      .values({
        email,
        role: place.role,
        companyId: place.companyRole?.companyId,
        companyRoleId: place.companyRole?.id,
        inviterId: actor?.id,
        status: "open",
        createdAt: ctx.now(),
      })
      .returning(),
  );
  await audit(ctx, actor, {
    action: "invitation.sent",
    subjectId: id,
    companyId,
    details: { toRole: labelOfPlace(place) },
  });
  return id;
}

export function resendInvitation(ctx: Context, asker: Actor, id: string) {
  return changingTeam(ctx, asker, async (actor) => {
    await requireManageable(ctx, actor, id);
    await mailInvitation(ctx, id, actor.language);
  });
}

export function withdrawInvitation(ctx: Context, asker: Actor, id: string) {
  return changingTeam(ctx, asker, async (actor) => {
    await requireManageable(ctx, actor, id);
    await withdrawWhere(ctx, actor, eq(invitations.id, id));
  });
}

async function requireNewToTeam(ctx: Context, actor: Actor, email: string) {
  const { account } = await holdersOf(ctx, email);
  const isTeammate =
    account &&
    (actor.companyId
      ? account.companyId === actor.companyId
      : isStaff(account.role));
  const isInvited = await ctx.db.$count(
    invitations,
    and(openInTeamOf(actor), eq(invitations.email, email)),
  );
  if (!isTeammate && !isInvited) return;
  throw taken("email", {
    en: "This address is already in the team, or invited to it.",
    id: "Alamat ini sudah ada dalam tim, atau sudah diundang.",
  });
}
