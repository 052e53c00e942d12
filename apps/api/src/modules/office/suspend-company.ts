import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { cancelMailTo } from "../../platform/mail/queue-mail";
import { isStanding } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { lockCompany, setCompany } from "../companies/company-records";
import { endSessionsOf } from "../sessions/end-session";
import { lockTeam } from "../team/changing-team";
import { sendSuspensionNotice, suspensionColumns } from "./suspension";

/** With a reason it suspends, and with null it reinstates. */
export function setCompanySuspension(
  ctx: Context,
  actor: Actor,
  id: string,
  reason: string | null,
): Promise<void> {
  return ctx.db.transaction(async () => {
    await lockTeam(ctx, id);
    const company = await lockCompany(ctx, actor, id);
    await setCompany(ctx, id, suspensionColumns(ctx, company, reason));
    const members = await ctx.db
      .select()
      .from(users)
      .where(and(eq(users.companyId, id), isStanding))
      .for("no key update");

    for (const member of members) {
      if (reason) {
        await endSessionsOf(ctx, [member.id], "access_changed");
        await cancelMailTo(ctx, member.email);
      }
      await sendSuspensionNotice(ctx, member, !!reason);
    }
    await audit(ctx, actor, {
      action: reason ? "company.suspended" : "company.reinstated",
      subjectId: id,
      companyId: id,
      details: { note: reason ?? undefined },
    });
  });
}
