import { eq } from "drizzle-orm";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { Refusal } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { isPassword } from "../accounts/passwords";
import { sessions } from "./sessions.table";
import {
  recordAttempt,
  refuseIfThrottled,
  type Attempt,
} from "./sign-in-throttle";
import { tokensFor } from "./tokens";

export async function signIn(
  ctx: Context,
  { password, ...attempt }: Attempt & { password: string },
) {
  await refuseIfThrottled(ctx, attempt);
  const [user] = await ctx.db
    .select()
    .from(users)
    .where(eq(users.email, attempt.email));
  const isRight = await isPassword(password, user?.passwordHash);
  await recordAttempt(ctx, attempt, isRight);

  if (!user || !isRight) {
    throw new Refusal(401, "wrong_credentials", {
      en: "The e-mail or password is wrong.",
      id: "Email atau kata sandi salah.",
    });
  }
  return startSession(ctx, user, attempt.ip);
}

function startSession(
  ctx: Context,
  user: { id: string; companyId: string | null },
  ip: string,
) {
  return ctx.db.transaction(async () => {
    const now = ctx.now();
    const session = single(
      await ctx.db
        .insert(sessions)
        .values({ userId: user.id, rotatedAt: now, createdAt: now })
        .returning(),
    );
    await audit(
      ctx,
      { id: user.id, impersonatorId: null },
      {
        action: "session.started",
        subjectId: session.id,
        companyId: user.companyId,
        details: { ip },
      },
    );
    return tokensFor(ctx, session);
  });
}
