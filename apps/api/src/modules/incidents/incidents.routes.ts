import * as contract from "@ronda/contract";
import { allowedOf, can, companyIdOf } from "../../platform/actor";
import { done, route } from "../../platform/http/route";
import { changeAccess } from "./change-access";
import { changePhase } from "./change-phase";
import { createIncident, escalateFinding } from "./create-incident";
import { editIncident } from "./edit-incident";
import { incidentById, incidentList } from "./incidents.queries";
import { peopleOfIncident, responseTeam } from "./response-team";
import { callStaff, releaseStaff } from "./staff-help";
import { setTargets, targetsOf } from "./targets";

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

  route(contract.updateIncident, async (ctx, { actor, params, body }) => {
    await editIncident(ctx, actor, params.id, body);
    return { incident: await incidentById(ctx, actor, params.id) };
  }),

  route(contract.changeIncidentPhase, async (ctx, { actor, params, body }) => {
    await changePhase(ctx, actor, params.id, body);
    return { incident: await incidentById(ctx, actor, params.id) };
  }),

  route(contract.changeIncidentAccess, (ctx, { actor, params, body }) =>
    done(changeAccess(ctx, actor, params.id, body)),
  ),

  route(contract.callStaff, async (ctx, { actor, params, body }) => {
    await callStaff(ctx, actor, params.id, body.message);
    return { incident: await incidentById(ctx, actor, params.id) };
  }),

  route(contract.releaseStaff, async (ctx, { actor, params }) => {
    await releaseStaff(ctx, actor, params.id);
    return { incident: await incidentById(ctx, actor, params.id) };
  }),

  route(contract.listIncidentPeople, async (ctx, { actor, params }) => ({
    people: await peopleOfIncident(ctx, actor, params.id),
  })),

  route(contract.listResponseTeam, async (ctx, { actor }) => ({
    people: await responseTeam(ctx, companyIdOf(actor)),
  })),

  route(contract.incidentTargets, async (ctx, { actor }) => ({
    targets: await targetsOf(ctx, companyIdOf(actor)),
    allowed_actions: allowedOf({ edit: can(actor, "incident:manage") }),
  })),

  route(contract.updateIncidentTargets, (ctx, { actor, body }) =>
    done(setTargets(ctx, actor, body.targets)),
  ),
];
