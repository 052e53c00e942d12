import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { grantableScopes, memberTokens, ownTokens } from "./api-tokens.policy";
import { memberTokenList, tokensOf } from "./api-tokens.queries";
import { createToken } from "./create-token";
import { revokeToken } from "./revoke-token";

export const apiTokenRoutes = [
  route(contract.listOwnTokens, async (ctx, { actor }) => ({
    token: await tokensOf(ctx, actor),
    scopes: grantableScopes(actor),
  })),

  route(contract.createToken, (ctx, { actor, body }) =>
    createToken(ctx, actor, body),
  ),

  route(contract.revokeOwnToken, (ctx, { actor, params }) =>
    done(revokeToken(ctx, actor, params.id, ownTokens(actor))),
  ),

  route(contract.listMemberTokens, (ctx, { actor, query }) =>
    memberTokenList(ctx, actor, query),
  ),

  route(contract.revokeMemberToken, (ctx, { actor, params }) =>
    done(revokeToken(ctx, actor, params.id, memberTokens(actor))),
  ),
];
