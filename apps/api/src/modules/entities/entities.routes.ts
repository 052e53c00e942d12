import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { addToIncident, removeFromIncident } from "./change-incident-entities";
import { addToList, removeFromList } from "./change-list";
import { entityById, entityList } from "./entities.queries";
import { incidentEntityList } from "./incident-entities";

export const entityRoutes = [
  route(contract.listEntities, (ctx, { actor, query }) =>
    entityList(ctx, actor, query),
  ),

  route(contract.entityDetail, async (ctx, { actor, params }) => ({
    entity: await entityById(ctx, actor, params.id),
  })),

  route(contract.addEntities, (ctx, { actor, body }) =>
    addToList(ctx, actor, body),
  ),

  route(contract.removeEntities, (ctx, { actor, body }) =>
    removeFromList(ctx, actor, body.entities),
  ),

  route(contract.listIncidentEntities, (ctx, { actor, params, query }) =>
    incidentEntityList(ctx, actor, params.id, query),
  ),

  route(contract.addIncidentEntities, (ctx, { actor, params, body }) =>
    addToIncident(ctx, actor, params.id, body),
  ),

  route(contract.removeIncidentEntities, (ctx, { actor, params, body }) =>
    removeFromIncident(ctx, actor, params.id, body.entities),
  ),
];
