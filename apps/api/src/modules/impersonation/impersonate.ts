import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { NOTHING } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { isStanding, lockUser } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { sendSecurityNotice } from "../accounts/security-notices";
import { lockOwnAccount } from "../credentials/proof";
import { endSessions } from "../sessions/end-session";
import {
  endOfImpersonation,
  sessions,
  type Session,
} from "../sessions/sessions.table";
import { accessToken } from "../sessions/tokens";

const begunIn = ({ sessionId }: Actor) =>
  sessionId ? eq(sessions.parentId, sessionId) : NOTHING;

/** It has no refresh token, so nothing can carry it past its half hour. */
async function presentImpersonation(ctx: Context, session: Session) {
  const claims = { sid: session.id, sub: session.userId };
  return {
    access_token: await accessToken.issue(ctx, claims, session.createdAt),
    until: endOfImpersonation(session).toISOString(),
  };
}

export function impersonate(
  ctx: Context,
  admin: Actor,
  { user_id: userId, reason }: { user_id: string; reason: string },
) {
  return ctx.db.transaction(async () => {
    await lockOwnAccount(ctx, admin);
    await lockUser(ctx, userId, and(isStanding, eq(users.role, "company")));
    const [user] = await actorsWhere(ctx, eq(users.id, userId));
    if (!user) throw notFound();
    await stopImpersonating(ctx, admin);

    const now = ctx.now();
    const session = single(
      await ctx.db
        .insert(sessions)
        .values({
          userId,
          impersonatorId: admin.id,
          parentId: admin.sessionId,
          rotatedAt: now,
          createdAt: now,
        })
        .returning(),
    );
    const both = { id: userId, impersonatorId: admin.id };
    await auditAccount(ctx, both, "impersonation.started", user, { reason });
    await sendSecurityNotice(ctx, user, "impersonated");
    return presentImpersonation(ctx, session);
  });
}

export async function runningImpersonation(ctx: Context, admin: Actor) {
  const [session] = await ctx.db.select().from(sessions).where(begunIn(admin));
  const isRunning = session && endOfImpersonation(session) > ctx.now();
  return isRunning ? presentImpersonation(ctx, session) : null;
}

export function stopImpersonating(ctx: Context, admin: Actor) {
  return endSessions(ctx, begunIn(admin), "returned");
}
