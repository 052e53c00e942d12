import type { createToken as endpoint, InputOf } from "@ronda/contract";
import { TOKEN_LIMITS, withNeeded, type TokenScope } from "@ronda/domain";
import { and } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict, invalid } from "../../platform/errors";
import { addSeconds, DAY } from "../../platform/time";
import type { UserRow } from "../accounts/accounts.table";
import { sendSecurityNotice } from "../accounts/security-notices";
import { lockOwnAccount, requirePassword } from "../credentials/proof";
import { grantableScopes, ownTokens } from "./api-tokens.policy";
import { isUnexpired, presentToken } from "./api-tokens.queries";
import { apiTokens } from "./api-tokens.table";
import { auditToken } from "./audit-token";
import { tokenSecret } from "./identify-token";

type Request = InputOf<typeof endpoint>["body"];

export async function createToken(ctx: Context, actor: Actor, asked: Request) {
  requireGrantable(actor, asked.scopes);
  await requirePassword(ctx, actor, asked.current_password);
  return ctx.db.transaction(async () => {
    const owner = await lockOwnAccount(ctx, actor);
    const live = and(ownTokens(actor), isUnexpired(ctx));
    if ((await ctx.db.$count(apiTokens, live)) >= TOKEN_LIMITS.live)
      throw tooMany();
    return issueToken(ctx, actor, owner, asked);
  });
}

/** For an owner who has shown who they are. */
export async function issueToken(
  ctx: Context,
  actor: Actor,
  owner: UserRow,
  { name, scopes, expires_in_days }: Omit<Request, "current_password">,
) {
  const { secret, digest, hint } = tokenSecret.issue();
  const createdAt = ctx.now();
  const token = single(
    await ctx.db
      .insert(apiTokens)
      .values({
        userId: owner.id,
        name,
        scopes: withNeeded(scopes),
        digest,
        hint,
        createdAt,
        expiresAt: addSeconds(createdAt, expires_in_days * DAY),
      })
      .returning(),
  );
  await auditToken(ctx, actor, "user.token_created", { token, owner });
  await sendSecurityNotice(ctx, owner, "token_created", "tokens");
  return { token: presentToken(ctx, { token, owner }), secret };
}

/** A token holds exactly what was asked for, so a needed scope is not added in silence. */
function requireGrantable(actor: Actor, scopes: TokenScope[]) {
  const grantable = grantableScopes(actor);
  const beyond = scopes.find((scope) => !grantable.includes(scope));
  if (beyond) {
    throw invalid("scopes", {
      en: `Your role cannot give a token ${beyond}.`,
      id: `Peran Anda tidak dapat memberikan ${beyond} kepada token.`,
    });
  }
  const missing = withNeeded(scopes).find((scope) => !scopes.includes(scope));
  if (missing) {
    throw invalid("scopes", {
      en: `These scopes need ${missing} too.`,
      id: `Cakupan ini juga memerlukan ${missing}.`,
    });
  }
}

const tooMany = () =>
  conflict("too_many", {
    en: `You can have ${TOKEN_LIMITS.live} tokens. Revoke one first.`,
    id: `Anda dapat memiliki paling banyak ${TOKEN_LIMITS.live} token. Cabut salah satunya dahulu.`,
  });
