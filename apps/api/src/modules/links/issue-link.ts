import type { LinkKind } from "@ronda/contract";
import { and, eq, gt, inArray, isNull, lt } from "drizzle-orm";
import { randomBytes } from "node:crypto";
import type { Context } from "../../platform/context";
import { digestOf } from "../../platform/digest";
import {
  queueMail,
  type Letter,
  type Reader,
} from "../../platform/mail/queue-mail";
import { limitHourly } from "../../platform/rate-limit";
import { addSeconds, DAY, HOUR } from "../../platform/time";
import { links, type LinkRow } from "./links.table";

/** The mails state these lifetimes in words. */
const KINDS: Record<LinkKind, { seconds: number; page: string }> = {
  verification: { seconds: DAY, page: "/verification?token=" },
  email_change: { seconds: DAY, page: "/verification?token=" },
  reset: { seconds: HOUR, page: "/reset?token=" },
  invitation: { seconds: 7 * DAY, page: "/welcome/" },
};

/** A stranger can ask for these, and must not flood someone's inbox. */
const HOURLY_PER_ADDRESS = 5;

/** Long enough for an old link to say that it has expired. */
const KEPT_SECONDS = 90 * DAY;

type Purpose = { kind: LinkKind } & (
  { userId: string } | { invitationId: string }
);

/** Returns the path of the page that uses it. */
export async function issueLink(ctx: Context, email: string, purpose: Purpose) {
  const { seconds, page } = KINDS[purpose.kind];
  const token = randomBytes(32).toString("hex");
  await ctx.db.insert(links).values({
    ...purpose,
    digest: digestOf(token),
    email,
    expiresAt: addSeconds(ctx.now(), seconds),
  });
  return page + token;
}

/** Refuses with a 429. `what` keeps one sender's use from stopping another's. */
export function limitMailTo(ctx: Context, email: string, what: string) {
  return limitHourly(ctx, `${what} to ${email}`, HOURLY_PER_ADDRESS);
}

export async function mailLink(
  ctx: Context,
  reader: Reader,
  purpose: Purpose,
  letterFor: (path: string) => Letter,
): Promise<void> {
  const path = await issueLink(ctx, reader.email, purpose);
  await queueMail(ctx, reader, letterFor(path));
}

export function isLive(ctx: Context) {
  return and(isNull(links.usedAt), gt(links.expiresAt, ctx.now()));
}

export async function expireLinks(
  ctx: Context,
  userId: string,
  kinds: LinkRow["kind"][],
): Promise<void> {
  await ctx.db
    .update(links)
    .set({ expiresAt: ctx.now() })
    .where(
      and(eq(links.userId, userId), inArray(links.kind, kinds), isLive(ctx)),
    );
}

export async function forgetOldLinks(ctx: Context): Promise<void> {
  const cutOff = addSeconds(ctx.now(), -KEPT_SECONDS);
  await ctx.db.delete(links).where(lt(links.expiresAt, cutOff));
}
