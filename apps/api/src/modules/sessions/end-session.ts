import { IMPERSONATION_SECONDS, REFRESH_TOKEN_SECONDS } from "@ronda/contract";
import { and, eq, inArray, isNotNull, lt, ne, or, type SQL } from "drizzle-orm";
import { audit } from "../../platform/audit";
import type { SessionEnd } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { addSeconds } from "../../platform/time";
import { users } from "../accounts/accounts.table";
import { sessions } from "./sessions.table";

/** Ends them, and any impersonation begun in them. Returns how many. */
export function endSessions(
  ctx: Context,
  chosen: SQL | undefined,
  cause: SessionEnd,
): Promise<number> {
  return ctx.db.transaction(async () => {
    const ids = ctx.db.select({ id: sessions.id }).from(sessions).where(chosen);
    const ended = await ctx.db
      .delete(sessions)
      .where(or(chosen, inArray(sessions.parentId, ids)))
      .returning();

    for (const { id, userId, impersonatorId } of ended) {
      const [user] = await ctx.db
        .select({ companyId: users.companyId })
        .from(users)
        .where(eq(users.id, userId));
      await audit(
        ctx,
        { id: userId, impersonatorId },
        {
          action: impersonatorId ? "impersonation.ended" : "session.ended",
          subjectId: impersonatorId ? userId : id,
          companyId: user?.companyId,
          details: { cause },
        },
      );
    }
    await ctx.signals.send(
      "session_ended",
      ended.map(({ id }) => id),
    );
    return ended.length;
  });
}

export async function endSession(ctx: Context, id: string, cause: SessionEnd) {
  await endSessions(ctx, eq(sessions.id, id), cause);
}

export async function endSessionsOf(
  ctx: Context,
  userIds: string[],
  cause: SessionEnd,
  exceptId?: string | null,
): Promise<void> {
  const others = exceptId ? ne(sessions.id, exceptId) : undefined;
  await endSessions(ctx, and(inArray(sessions.userId, userIds), others), cause);
}

export async function forgetExpiredSessions(ctx: Context): Promise<void> {
  const olderThan = (seconds: number) =>
    lt(sessions.rotatedAt, addSeconds(ctx.now(), -seconds));
  await endSessions(
    ctx,
    and(isNotNull(sessions.impersonatorId), olderThan(IMPERSONATION_SECONDS)),
    "expired",
  );
  await ctx.db.delete(sessions).where(olderThan(REFRESH_TOKEN_SECONDS));
}
