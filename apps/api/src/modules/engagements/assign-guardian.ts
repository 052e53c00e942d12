import type { assignGuardian as endpoint, InputOf } from "@ronda/contract";
import { ENGAGEMENT_LIMITS } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, invalid } from "../../platform/errors";
import { isActiveGuardian } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { programMembers as members } from "../members/members.table";
import { notifyAll } from "../notifications/notify";
import { lockEngagement, membersOf } from "./engagement-records";

/** Nobody works for less than they agreed to, so a lower fee is a new offer. */
export function assignGuardian(
  ctx: Context,
  actor: Actor,
  programId: string,
  { guardian: userId, fee }: InputOf<typeof endpoint>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    await lockEngagement(ctx, actor, programId, "assign");
    const team = (await membersOf(ctx, programId)).filter(
      ({ status }) => status !== "rejected",
    );
    const known = team.find((member) => member.userId === userId);
    if (known?.fee === fee) return;
    if (!known) await requireRoomFor(ctx, userId, team.length);

    const staysOn = known?.status === "accepted" && fee > known.fee;
    const offer = {
      status: staysOn ? "accepted" : "invited",
      fee,
      offeredById: actor.id,
    } as const;
    await ctx.db
      .insert(members)
      .values({ programId, userId, createdAt: ctx.now(), ...offer })
      .onConflictDoUpdate({
        target: [members.programId, members.userId],
        set: offer,
      });
    // Not in the company's log: fees are not its business.
    await audit(ctx, actor, {
      action: "program.work_offered",
      subjectId: programId,
      details: { userId, amount: fee },
    });
    if (!staysOn)
      await notifyAll(ctx, { programId }, [{ id: userId }], {
        type: "work_offered",
      });
  });
}

async function requireRoomFor(ctx: Context, userId: string, size: number) {
  if (
    !(await ctx.db.$count(users, and(eq(users.id, userId), isActiveGuardian)))
  ) {
    throw invalid("guardian", {
      en: "Choose an active guardian.",
      id: "Pilih guardian yang aktif.",
    });
  }
  if (size < ENGAGEMENT_LIMITS.team) return;
  throw conflict("too_many", {
    en: `A team has at most ${ENGAGEMENT_LIMITS.team} guardians.`,
    id: `Satu tim terdiri atas paling banyak ${ENGAGEMENT_LIMITS.team} guardian.`,
  });
}
