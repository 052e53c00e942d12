import { BUILT_IN_ROLE_LABELS, BUILT_IN_ROLES } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { companies, companyRoles, type UserRow } from "./accounts.table";
import { createUser, type NewUser } from "./create-user";

/** Returns its owner. */
export function createCompany(
  ctx: Context,
  company: Omit<typeof companies.$inferInsert, "id" | "createdAt">,
  owner: Omit<NewUser, "role" | "companyId" | "companyRoleId">,
): Promise<UserRow> {
  return ctx.db.transaction(async () => {
    const { id: companyId } = single(
      await ctx.db
        .insert(companies)
        .values({ ...company, createdAt: ctx.now() })
        .returning(),
    );
    const roles = await ctx.db
      .insert(companyRoles)
      .values(
        BUILT_IN_ROLES.map((builtIn) => ({
          companyId,
          builtIn,
          name: BUILT_IN_ROLE_LABELS[builtIn].en,
          grants: [],
        })),
      )
      .returning();
    return createUser(ctx, {
      ...owner,
      role: "company",
      companyId,
      companyRoleId: roles.find(({ builtIn }) => builtIn === "owner")?.id,
    });
  });
}
