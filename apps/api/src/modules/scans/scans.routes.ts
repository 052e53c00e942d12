import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { activityList, engineFigures } from "./activity.queries";
import { cancelScan } from "./cancel-scan";
import { scanDetail, scanList } from "./scans.queries";

export const scanRoutes = [
  route(contract.listScans, (ctx, { actor, query }) =>
    scanList(ctx, actor, query),
  ),

  route(contract.scanDetail, async (ctx, { actor, params }) => ({
    scan: await scanDetail(ctx, actor, params.id),
  })),

  route(contract.cancelScan, async (ctx, { actor, params }) => {
    await cancelScan(ctx, actor, params.id);
    return { scan: await scanDetail(ctx, actor, params.id) };
  }),

  route(contract.engineFigures, engineFigures),

  route(contract.listScanActivity, (ctx, { query }) =>
    activityList(ctx, query),
  ),
];
