import type { Context } from "../../platform/context";
import type { companies, UserRow } from "./accounts.table";
import { createUser, type NewUser } from "./create-user";
import { foundCompany } from "./found-company";

/** Returns its owner. */
export function createCompany(
  ctx: Context,
  company: Omit<typeof companies.$inferInsert, "id" | "createdAt">,
  owner: Omit<NewUser, "role" | "companyId" | "companyRoleId">,
): Promise<UserRow> {
  return ctx.db.transaction(async () => {
    const { id: companyRoleId, companyId } = await foundCompany(ctx, company);
    return createUser(ctx, {
      ...owner,
      role: "company",
      companyId,
      companyRoleId,
    });
  });
}
