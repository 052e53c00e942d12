import { DEFAULT_PLATFORM_NAME } from "@ronda/domain";
import type { Context } from "../context";
import { site, type SiteRow } from "./site.table";

export const UNEDITED_SITE: SiteRow = {
  id: true,
  name: DEFAULT_PLATFORM_NAME,
  logo: null,
  offices: [],
  links: {},
};

export async function readSite(ctx: Context): Promise<SiteRow> {
  const [row] = await ctx.db.select().from(site);
  return row ?? UNEDITED_SITE;
}
