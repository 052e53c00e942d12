import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import type { UserRow } from "../accounts/accounts.table";
import type { ApiTokenRow } from "./api-tokens.table";

/** By the secret's end, as its name is not for the staff who read the log. */
export function auditToken(
  ctx: Context,
  actor: Pick<Actor, "id" | "impersonatorId">,
  action: "user.token_created" | "user.token_revoked",
  { token, owner }: { token: ApiTokenRow; owner: UserRow },
) {
  return auditAccount(ctx, actor, action, owner, {
    changes: [
      namedFact({ en: "Token", id: "Token" }, `…${token.hint}`),
      namedFact({ en: "Scopes", id: "Cakupan" }, token.scopes.join(", ")),
    ],
  });
}
