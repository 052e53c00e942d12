import { and, eq, inArray } from "drizzle-orm";
import { isStanding } from "../modules/accounts/account-records";
import { companies, users } from "../modules/accounts/accounts.table";
import type { DemoFacts } from "../modules/reference/reference.routes";
import type { Context } from "../platform/context";
import { DEMO_PASSWORD, emailOf, OFFERED } from "./people";

export async function demoFacts(ctx: Context): Promise<DemoFacts> {
  const emails = OFFERED.map(emailOf);
  const accounts = await ctx.db
    .select({
      email: users.email,
      role: users.role,
      full_name: users.fullName,
      company_name: companies.name,
    })
    .from(users)
    .leftJoin(companies, eq(companies.id, users.companyId))
    .where(and(inArray(users.email, emails), isStanding));
  accounts.sort((a, b) => emails.indexOf(a.email) - emails.indexOf(b.email));
  return { password: DEMO_PASSWORD, accounts };
}
