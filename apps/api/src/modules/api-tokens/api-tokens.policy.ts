import { scopesOfRole, type TokenScope } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { can, companyIdOf, type Actor } from "../../platform/actor";
import { users } from "../accounts/accounts.table";
import { apiTokens } from "./api-tokens.table";

export const ownTokens = ({ id }: Actor) => eq(apiTokens.userId, id);

/** For those who manage a company's security. Joins users. */
export const memberTokens = (actor: Actor) =>
  eq(users.companyId, companyIdOf(actor));

export function grantableScopes(actor: Actor): TokenScope[] {
  return scopesOfRole(actor.role).filter((scope) => can(actor, scope));
}
