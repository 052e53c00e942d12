import { companyToday, companyTrends, riskiestAssets } from "@ronda/contract";
import { route } from "../../platform/http/route";
import { periodOf } from "./period";
import { riskiest } from "./riskiest-assets";
import { today } from "./today";
import { trends } from "./trends";

export const companyOverviewRoutes = [
  route(companyToday, (ctx, { actor }) => today(ctx, actor)),

  route(companyTrends, (ctx, { actor, query }) =>
    trends(ctx, actor, periodOf(ctx.now(), query)),
  ),

  route(riskiestAssets, async (ctx, { actor }) => ({
    assets: await riskiest(ctx, actor),
  })),
];
