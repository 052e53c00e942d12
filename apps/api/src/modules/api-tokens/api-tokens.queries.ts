import type { ApiToken, InputOf, listMemberTokens } from "@ronda/contract";
import { and, desc, eq, gt, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, pageOf } from "../../platform/database/lists";
import { users, type UserRow } from "../accounts/accounts.table";
import { memberTokens, ownTokens } from "./api-tokens.policy";
import { apiTokens, type ApiTokenRow } from "./api-tokens.table";

export function selectTokens({ db }: Context, condition: SQL | undefined) {
  return db
    .select({ token: apiTokens, owner: users })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(condition)
    .$dynamic();
}

export const isUnexpired = (ctx: Context) => gt(apiTokens.expiresAt, ctx.now());

export function presentToken(
  ctx: Context,
  { token, owner }: { token: ApiTokenRow; owner: UserRow },
): ApiToken {
  return {
    _id: token.id,
    name: token.name,
    hint: token.hint,
    scopes: token.scopes,
    owner: { _id: owner.id, name: owner.fullName },
    is_expired: token.expiresAt <= ctx.now(),
    created_at: token.createdAt.toISOString(),
    expires_at: token.expiresAt.toISOString(),
    last_used_at: token.lastUsedAt?.toISOString() ?? null,
  };
}

export async function tokensOf(ctx: Context, actor: Actor) {
  const rows = await selectTokens(ctx, ownTokens(actor)).orderBy(
    desc(apiTokens.createdAt),
  );
  return rows.map((row) => presentToken(ctx, row));
}

export async function memberTokenList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listMemberTokens>["query"],
) {
  const { id, name, createdAt, expiresAt } = apiTokens;
  const chosen = and(
    memberTokens(actor),
    isUnexpired(ctx),
    matching(query.search, name, users.fullName),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectTokens(ctx, chosen),
    sorts: { id, created_at: createdAt, expires_at: expiresAt },
    unique: id,
  });
  return { ...facts, token: rows.map((row) => presentToken(ctx, row)) };
}
