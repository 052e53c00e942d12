import { eq } from "drizzle-orm";
import { companies } from "../../src/modules/accounts/accounts.table";

/** The owner of a new company that has these flags. */
export async function companyWith(world, name, flags) {
  const { id, companyId } = await world.company(name);
  await world.ctx.db
    .update(companies)
    .set(flags)
    .where(eq(companies.id, companyId));
  return world.signedIn(id);
}
