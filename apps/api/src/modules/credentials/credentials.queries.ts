import type { ResponseOf, securityStatus } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findUser } from "../accounts/account-records";
import { mustHaveTwoFactor } from "../accounts/actors";
import { isLive } from "../links/issue-link";
import { links } from "../links/links.table";
import { devicesOf } from "../sessions/devices";
import { enabledFactorOf } from "../two-factor/codes";
import { secondFactors } from "../two-factor/two-factor.table";

export async function securityOf(
  ctx: Context,
  actor: Actor,
): Promise<ResponseOf<typeof securityStatus>> {
  const user = await findUser(ctx, actor.id);
  const [factor] = await ctx.db
    .select()
    .from(secondFactors)
    .where(enabledFactorOf(user.id));
  const [pending] = await ctx.db
    .select()
    .from(links)
    .where(
      and(
        eq(links.userId, user.id),
        eq(links.kind, "email_change"),
        isLive(ctx),
      ),
    );
  return {
    pending_email: pending?.email ?? null,
    is_google_linked: !!user.googleId,
    two_factor: {
      enabled_at: factor?.enabledAt?.toISOString() ?? null,
      is_required: await mustHaveTwoFactor(ctx, user.id),
      recovery_codes_left: factor?.recoveryDigests.length ?? 0,
    },
    device: await devicesOf(ctx, actor),
  };
}
