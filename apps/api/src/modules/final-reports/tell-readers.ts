import { eq } from "drizzle-orm";
import { can } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { notifyAll } from "../notifications/notify";

/** Tells those of the company who can open the program's final report. */
export async function tellReaders(
  ctx: Context,
  program: { id: string; companyId: string },
  type: "report_published" | "certificate_issued" | "certificate_revoked",
) {
  const team = await actorsWhere(ctx, eq(users.companyId, program.companyId));
  const readers = team.filter(
    (member) => can(member, "finding:read") && can(member, "program:read"),
  );
  await notifyAll(ctx, { programId: program.id }, readers, { type });
}
