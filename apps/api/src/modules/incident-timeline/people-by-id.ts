import { inArray } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { personColumns } from "../accounts/accounts.queries";
import { users } from "../accounts/accounts.table";

/** Gives a way to look up these people, under the names that they have now. */
export async function peopleById(ctx: Context, ids: (string | null)[]) {
  const wanted = new Set(ids.filter((id) => id !== null));
  const people = await ctx.db
    .select(personColumns)
    .from(users)
    .where(inArray(users.id, [...wanted]));
  return (id: string | null) => people.find(({ _id }) => _id === id) ?? null;
}
