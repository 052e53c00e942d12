import {
  ownThreatMap,
  responseFigures,
  responseWork,
  topEntities,
} from "@ronda/contract";
import { route } from "../../platform/http/route";
import { ownMap } from "./own-map";
import { spanOf } from "./period";
import { periodFigures } from "./period-figures";
import { mostSeenEntities } from "./top-entities";
import { waitingWork } from "./waiting-work";

export const responseDashboardRoutes = [
  route(responseWork, (ctx, { actor }) => waitingWork(ctx, actor)),

  route(responseFigures, (ctx, { actor, query }) =>
    periodFigures(ctx, actor, spanOf(ctx, query), query.points),
  ),

  route(topEntities, async (ctx, { actor, query }) => ({
    entities: await mostSeenEntities(ctx, actor, spanOf(ctx, query)),
  })),

  route(ownThreatMap, (ctx, { actor, query }) =>
    ownMap(ctx, actor, spanOf(ctx, query)),
  ),
];
