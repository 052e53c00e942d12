import type { PublishedPrices } from "@ronda/contract";
import { percentOf } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { readInstallation } from "../installation/settings";
import { prices } from "./prices.table";

export async function readPrices(ctx: Context) {
  const row = single(await ctx.db.select().from(prices));
  const { vatRate, legalName } = await readInstallation(ctx);
  return {
    table: row.services,
    is_published: row.isPublished,
    revision: row.revision,
    vat_rate: percentOf(vatRate),
    issuer: legalName,
  };
}

export async function publishedPrices(
  ctx: Context,
): Promise<PublishedPrices | null> {
  const current = await readPrices(ctx);
  return current.is_published ? current : null;
}
