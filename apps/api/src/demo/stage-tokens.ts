import type { TokenScope } from "@ronda/domain";
import { findUser } from "../modules/accounts/account-records";
import { issueToken } from "../modules/api-tokens/create-token";
import type { Stage } from "./stage";

/** Their secrets are thrown away, so none of them opens the demo. */
export function stageTokens(stage: Stage): void {
  const token = (
    handle: string,
    name: string,
    scopes: TokenScope[],
    { daysAgo, days }: { daysAgo: number; days: number },
  ) =>
    stage.at(daysAgo, async (ctx) => {
      const actor = stage.actor(handle);
      const owner = await findUser(ctx, actor.id);
      const asked = { name, scopes, expires_in_days: days };
      await issueToken(ctx, actor, owner, asked);
    });

  token("company", "Release pipeline", ["scan:run"], { daysAgo: 9, days: 90 });
  token("company", "Audit trial", ["audit:read"], { daysAgo: 11, days: 7 });
  token("engineer", "Ticket sync", ["finding:fix"], { daysAgo: 6, days: 365 });
  token("guardian", "Recon notes", ["program:read"], { daysAgo: 4, days: 30 });
}
