import { OWNER_GRANTS } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { companies, companyRoles } from "./accounts.table";
import { createUser, type NewUser } from "./create-user";

export function createCompany(
  ctx: Context,
  company: Omit<typeof companies.$inferInsert, "id" | "createdAt">,
  owner: Omit<NewUser, "role" | "companyId" | "companyRoleId">,
): Promise<{ companyId: string; ownerId: string }> {
  return ctx.db.transaction(async () => {
    const { id: companyId } = single(
      await ctx.db
        .insert(companies)
        .values({ ...company, createdAt: ctx.now() })
        .returning(),
    );
    const { id: companyRoleId } = single(
      await ctx.db
        .insert(companyRoles)
        .values({ companyId, name: "Owner", grants: OWNER_GRANTS })
        .returning(),
    );
    const ownerId = await createUser(ctx, {
      ...owner,
      role: "company",
      companyId,
      companyRoleId,
    });
    return { companyId, ownerId };
  });
}
