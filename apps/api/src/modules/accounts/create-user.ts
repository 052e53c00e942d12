import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { users } from "./accounts.table";
import { hashPassword } from "./passwords";

export type NewUser = Omit<
  typeof users.$inferInsert,
  "id" | "passwordHash" | "createdAt"
> & { password: string };

export async function createUser(
  ctx: Context,
  { password, ...user }: NewUser,
): Promise<string> {
  const passwordHash = await hashPassword(password);
  return ctx.db.transaction(async () => {
    const { id } = single(
      await ctx.db
        .insert(users)
        .values({ ...user, passwordHash, createdAt: ctx.now() })
        .returning({ id: users.id }),
    );
    await audit(ctx, null, {
      action: "user.created",
      subjectId: id,
      companyId: user.companyId,
      details: { role: user.role },
    });
    return id;
  });
}
