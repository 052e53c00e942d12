import { REFRESH_TOKEN_SECONDS } from "@ronda/contract";
import Bowser from "bowser";
import { and, desc, eq, gt, isNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { addSeconds } from "../../platform/time";
import { endSessions } from "./end-session";
import { sessions } from "./sessions.table";

const MAX_LISTED = 100;

const ownedBy = ({ id }: Actor) =>
  and(eq(sessions.userId, id), isNull(sessions.impersonatorId));

export async function devicesOf(ctx: Context, actor: Actor) {
  const cutOff = addSeconds(ctx.now(), -REFRESH_TOKEN_SECONDS);
  const rows = await ctx.db
    .select()
    .from(sessions)
    .where(and(ownedBy(actor), gt(sessions.rotatedAt, cutOff)))
    .orderBy(desc(sessions.rotatedAt))
    .limit(MAX_LISTED);

  return rows.map((session) => {
    const agent = session.userAgent ? Bowser.parse(session.userAgent) : null;
    return {
      _id: session.id,
      browser: agent?.browser.name || null,
      system: agent?.os.name || null,
      is_mobile: agent?.platform.type === "mobile",
      ip: session.ip,
      is_current: session.id === actor.sessionId,
      signed_in_at: session.createdAt.toISOString(),
      last_seen_at: session.rotatedAt.toISOString(),
    };
  });
}

export async function endDevice(ctx: Context, actor: Actor, id: string) {
  const device = and(eq(sessions.id, id), ownedBy(actor));
  if (!(await endSessions(ctx, device, "ended_elsewhere"))) throw notFound();
}
