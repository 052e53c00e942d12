import { BUILT_IN_ROLE_LABELS, BUILT_IN_ROLES } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { companies, companyRoles, type RoleRow } from "./accounts.table";

/** A company with its roles and no member. Returns the owner's role. Call it in a transaction. */
export async function foundCompany(
  ctx: Context,
  company: Omit<typeof companies.$inferInsert, "id" | "createdAt">,
): Promise<RoleRow> {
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
  return single(roles.filter(({ builtIn }) => builtIn === "owner"));
}
