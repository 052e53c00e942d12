import type { Context } from "../../platform/context";
import { ranks } from "./ranks.table";

const DEFAULT_RANKS = [
  { name: "Pemula", minPoint: 0 },
  { name: "Peronda", minPoint: 50 },
  { name: "Penjaga", minPoint: 150 },
  { name: "Jawara", minPoint: 400 },
  { name: "Pendekar", minPoint: 1000 },
  { name: "Panglima", minPoint: 2500 },
];

/** Leaves a table that has any rank alone. */
export async function installRanks(ctx: Context): Promise<void> {
  if (await ctx.db.$count(ranks)) return;
  await ctx.db.insert(ranks).values(DEFAULT_RANKS).onConflictDoNothing();
}
