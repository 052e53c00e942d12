import { isStaff } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { cancelMailTo } from "../../platform/mail/queue-mail";
import { apiTokens } from "../api-tokens/api-tokens.table";
import { findings } from "../findings/findings.table";
import { links } from "../links/links.table";
import { notifications } from "../notifications/notifications.table";
import { endSessionsOf } from "../sessions/end-session";
import { secondFactors } from "../two-factor/two-factor.table";
import { updateUser } from "./account-records";
import type { UserRow } from "./accounts.table";
import { builtInRoleOf } from "../team/role-records";

/**
 * Ends an account for good and frees its address. The name stays, on what the
 * person did. The caller holds the user's lock, and audits it.
 */
export async function closeAccount(ctx: Context, user: UserRow): Promise<void> {
  const { id, companyId } = user;
  await endSessionsOf(ctx, [id], "access_changed");
  await cancelMailTo(ctx, user.email);
  for (const table of [apiTokens, links, notifications, secondFactors]) {
    await ctx.db.delete(table).where(eq(table.userId, id));
  }
  if (companyId || isStaff(user.role)) {
    const column = companyId ? "companyAssigneeId" : "staffAssigneeId";
    await ctx.db
      .update(findings)
      .set({ [column]: null })
      .where(eq(findings[column], id));
  }
  await updateUser(ctx, id, {
    closedAt: ctx.now(),
    email: `${id}@closed.invalid`,
    passwordHash: null,
    googleId: null,
    photo: null,
    phone: null,
    jobTitle: null,
    city: null,
    bio: null,
    website: null,
    hasPublicDetails: false,
    experience: null,
    skills: [],
    // So that the role they held can be deleted.
    companyRoleId:
      companyId && (await builtInRoleOf(ctx, companyId, "viewer")).id,
  });
}
