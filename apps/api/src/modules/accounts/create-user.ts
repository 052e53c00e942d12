import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { users, type UserRow } from "./accounts.table";

export type NewUser = Omit<typeof users.$inferInsert, "id" | "createdAt">;

export function createUser(ctx: Context, fields: NewUser): Promise<UserRow> {
  return ctx.db.transaction(async () => {
    const user = single(
      await ctx.db
        .insert(users)
        .values({ ...fields, createdAt: ctx.now() })
        .returning(),
    );
    await auditAccount(ctx, null, "user.created", user, { role: user.role });
    return user;
  });
}
