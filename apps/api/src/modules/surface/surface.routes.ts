import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { addAsAssets, setAside } from "./answer-proposals";
import { surfaceChangeList, surfaceList } from "./surface.queries";

export const surfaceRoutes = [
  route(contract.listSurface, (ctx, { actor, params, query }) =>
    surfaceList(ctx, actor, params.id, query),
  ),

  route(contract.listSurfaceChanges, (ctx, { actor, params, query }) =>
    surfaceChangeList(ctx, actor, params.id, query),
  ),

  route(contract.addSurfaceAssets, async (ctx, { actor, params, body }) => ({
    count: await addAsAssets(ctx, actor, params.id, body.ids),
  })),

  route(contract.dismissSurface, async (ctx, { actor, params, body }) => ({
    count: await setAside(ctx, actor, params.id, body.ids, "dismiss"),
  })),

  route(contract.restoreSurface, async (ctx, { actor, params, body }) => ({
    count: await setAside(ctx, actor, params.id, body.ids, "restore"),
  })),
];
