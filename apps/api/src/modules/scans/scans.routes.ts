import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { engineStates } from "../engines/engines";
import { activityList, engineFigures } from "./activity.queries";
import { cancelScan } from "./cancel-scan";
import { scanDetail, scanList, shownScans } from "./scans.queries";
import { scheduleRoutes } from "./schedules/schedules.routes";
import { retryScan, startScans } from "./start-scans";
import { suggestTargets } from "./suggest-targets";

export const scanRoutes = [
  route(contract.listScans, (ctx, { actor, query }) =>
    scanList(ctx, actor, query),
  ),

  route(contract.scanDetail, async (ctx, { actor, params }) => ({
    scan: await scanDetail(ctx, actor, params.id),
  })),

  route(contract.startScans, async (ctx, { actor, params, body }) => {
    const ids = await startScans(ctx, actor, params.id, body);
    return { scan: await shownScans(ctx, actor, ids) };
  }),

  route(contract.cancelScan, async (ctx, { actor, params }) => {
    await cancelScan(ctx, actor, params.id);
    return { scan: await scanDetail(ctx, actor, params.id) };
  }),

  route(contract.retryScan, async (ctx, { actor, params }) => {
    const id = await retryScan(ctx, actor, params.id);
    return { scan: await scanDetail(ctx, actor, id) };
  }),

  route(contract.suggestTargets, (ctx, { actor, params, query }) =>
    suggestTargets(ctx, actor, params.id, query.engine),
  ),

  route(contract.listEngines, async (ctx) => ({
    engine: await engineStates(ctx),
  })),

  route(contract.engineFigures, engineFigures),

  route(contract.listScanActivity, (ctx, { query }) =>
    activityList(ctx, query),
  ),

  ...scheduleRoutes,
];
