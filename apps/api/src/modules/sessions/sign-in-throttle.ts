import { eq, inArray, lt, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { digestOf } from "../../platform/digest";
import { tooFast } from "../../platform/errors";
import { addSeconds, HOUR, MINUTE } from "../../platform/time";
import { signInFailures as failures } from "./sessions.table";

const FIRST_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 15 * MINUTE;
const FORGOTTEN_AFTER_SECONDS = HOUR;

export interface Attempt {
  email: string;
  ip: string;
}

/**
 * The tight limit is on one account from one address, so that a stranger's
 * guesses do not keep its owner out. The loose ones catch guessing that is
 * spread over many addresses or many accounts.
 */
function countersOf({ email, ip }: Attempt) {
  const counter = (name: string, freeFailures: number) => ({
    key: digestOf(name),
    freeFailures,
  });
  return [
    counter(`both ${email} ${ip}`, 5),
    counter(`email ${email}`, 30),
    counter(`ip ${ip}`, 100),
  ] as const;
}

/** Throws a 429 while earlier failures call for a wait, which keeps doubling. */
export async function refuseIfThrottled(ctx: Context, attempt: Attempt) {
  if (!ctx.config.isRateLimited) return;
  const counters = countersOf(attempt);
  const rows = await ctx.db
    .select()
    .from(failures)
    .where(
      inArray(
        failures.key,
        counters.map(({ key }) => key),
      ),
    );

  const waits = counters.map(({ key, freeFailures }) => {
    const row = rows.find((row) => row.key === key);
    if (!row || row.count < freeFailures) return 0;
    const wait = FIRST_WAIT_SECONDS * 2 ** (row.count - freeFailures);
    const until = addSeconds(row.lastAt, Math.min(wait, LONGEST_WAIT_SECONDS));
    return Math.ceil((until.getTime() - ctx.now().getTime()) / 1000);
  });
  const seconds = Math.max(...waits);
  if (seconds <= 0) return;
  throw tooFast(
    {
      en: `Too many failed attempts. Try again in ${seconds} s.`,
      id: `Terlalu banyak percobaan yang gagal. Coba lagi dalam ${seconds} detik.`,
    },
    seconds,
  );
}

/**
 * Attempts on one account take turns here and are checked again, so a burst of
 * guesses sent at once learns no more than the same guesses sent one by one.
 */
export function recordAttempt(
  ctx: Context,
  attempt: Attempt,
  isRight: boolean,
): Promise<void> {
  const counters = countersOf(attempt);
  const lastAt = ctx.now();
  const cutOff = addSeconds(lastAt, -FORGOTTEN_AFTER_SECONDS);

  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, `attempts ${attempt.email}`);
    await refuseIfThrottled(ctx, attempt);
    if (isRight) {
      await ctx.db.delete(failures).where(eq(failures.key, counters[0].key));
      return;
    }
    await ctx.db
      .insert(failures)
      .values(counters.map(({ key }) => ({ key, count: 1, lastAt })))
      .onConflictDoUpdate({
        target: failures.key,
        set: {
          count: sql`case when ${lt(failures.lastAt, cutOff)} then 1 else ${failures.count} + 1 end`,
          lastAt,
        },
      });
  });
}

/**
 * Guesses at one secret of one known user, which get the tight limit wherever
 * they come from. Call it outside any transaction, so that a failure is kept.
 */
export async function guessAt(
  ctx: Context,
  secret: `${"password" | "code"} of ${string}`,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const attempt = { email: secret, ip: secret };
  await refuseIfThrottled(ctx, attempt);
  const isRight = await check();
  await recordAttempt(ctx, attempt, isRight);
  return isRight;
}

export async function forgetOldFailures(ctx: Context): Promise<void> {
  const cutOff = addSeconds(ctx.now(), -FORGOTTEN_AFTER_SECONDS);
  await ctx.db.delete(failures).where(lt(failures.lastAt, cutOff));
}
