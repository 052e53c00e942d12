import { storableText, type Language } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { FastifyReply, FastifyRequest } from "fastify";
import { audit, inPerson } from "../../platform/audit";
import type { AuditDetails } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { notSignedIn, Refusal } from "../../platform/errors";
import { languageOf } from "../../platform/http/language";
import { isShutOut } from "../../platform/staff-access";
import { updateUser } from "../accounts/account-records";
import { users, type UserRow } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { setSessionCookies } from "./session-cookies";
import { sessions } from "./sessions.table";
import { tokensFor } from "./tokens";

const MAX_USER_AGENT_LENGTH = 300;

/** Someone who is not signed in yet. */
export interface Visitor {
  ip: string;
  userAgent: string;
  language: Language;
}

function visitorOf(request: FastifyRequest): Visitor {
  const userAgent = request.headers["user-agent"] ?? "";
  return {
    ip: request.ip,
    userAgent: storableText(userAgent.slice(0, MAX_USER_AGENT_LENGTH)),
    language: languageOf(request),
  };
}

/** `user` is the row whose credentials were checked. */
export function startSession(
  ctx: Context,
  user: UserRow,
  { ip, userAgent }: Visitor,
  method: AuditDetails["method"],
  withCode = false,
) {
  return ctx.db.transaction(async () => {
    // Whatever has ended their sessions meanwhile could not end this one.
    const [fresh] = await ctx.db
      .select()
      .from(users)
      .where(eq(users.id, user.id))
      .for("no key update");
    if (fresh?.passwordHash !== user.passwordHash) throw notSignedIn();
    if (isShutOut(ctx, fresh)) throw notSignedIn();
    const [actor] = await actorsWhere(ctx, eq(users.id, user.id));
    if (!actor) throw suspended();
    if (actor.hasTwoFactor && !withCode) throw notSignedIn();

    const now = ctx.now();
    const session = single(
      await ctx.db
        .insert(sessions)
        .values({
          userId: user.id,
          ip,
          userAgent,
          rotatedAt: now,
          createdAt: now,
        })
        .returning(),
    );
    await updateUser(ctx, user.id, { lastSignedInAt: now });
    await audit(ctx, inPerson(user), {
      action: "session.started",
      subjectId: session.id,
      companyId: user.companyId,
      details: { ip, method },
    });
    return tokensFor(ctx, session);
  });
}

const suspended = () =>
  new Refusal(403, "suspended", {
    en: "This account is suspended. Contact the platform's staff.",
    id: "Akun ini ditangguhkan. Silakan hubungi staf platform.",
  });

/** Runs a command that may sign the visitor in, and gives their browser the cookies. */
export async function signingIn<Answer extends { refresh_token?: string }>(
  ctx: Context,
  { request, reply }: { request: FastifyRequest; reply: FastifyReply },
  command: (visitor: Visitor) => Promise<Answer>,
): Promise<Answer> {
  const answer = await command(visitorOf(request));
  if (answer.refresh_token) setSessionCookies(ctx, reply, answer.refresh_token);
  return answer;
}
