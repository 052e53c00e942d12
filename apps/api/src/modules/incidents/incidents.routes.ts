import * as contract from "@ronda/contract";
import { companyIdOf } from "../../platform/actor";
import { route } from "../../platform/http/route";
import { createIncident, escalateFinding } from "./create-incident";
import { incidentById, incidentList } from "./incidents.queries";
import { peopleOfIncident, responseTeam } from "./response-team";

export const incidentRoutes = [
  route(contract.listIncidents, (ctx, { actor, query }) =>
    incidentList(ctx, actor, query),
  ),

  route(contract.incidentDetail, async (ctx, { actor, params }) => ({
    incident: await incidentById(ctx, actor, params.id),
  })),

  route(contract.createIncident, async (ctx, { actor, body }) => {
    const { id } = await createIncident(ctx, actor, body);
    return { incident: await incidentById(ctx, actor, id) };
  }),

  route(contract.escalateFinding, async (ctx, { actor, params, body }) => {
    const { id } = await escalateFinding(ctx, actor, params.id, body);
    return { incident: await incidentById(ctx, actor, id) };
  }),

  route(contract.listIncidentPeople, async (ctx, { actor, params }) => ({
    people: await peopleOfIncident(ctx, actor, params.id),
  })),

  route(contract.listResponseTeam, async (ctx, { actor }) => ({
    people: await responseTeam(ctx, companyIdOf(actor)),
  })),
];
