import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  callStaff,
  changeIncidentAccess,
  changeIncidentPhase,
  createIncident,
  escalateFinding,
  incidentDetail,
  listIncidentPeople,
  listIncidents,
  listResponseTeam,
  releaseStaff,
  updateIncident,
} from "@ronda/contract";

const reads = { provides: ["Incident"] } as const;
const writes = { invalidates: ["Incident"] } as const;
const fromForm = { ...writes, silent: true } as const;

export const useIncidents = defineQuery(listIncidents, reads);
export const useIncident = defineQuery(incidentDetail, reads);
export const useIncidentPeople = defineQuery(listIncidentPeople, reads);
export const useResponseTeam = defineQuery(listResponseTeam, reads);

export const useCreateIncident = defineMutation(createIncident, fromForm);
export const useEscalateFinding = defineMutation(escalateFinding, fromForm);
export const useUpdateIncident = defineMutation(updateIncident, fromForm);
export const useChangePhase = defineMutation(changeIncidentPhase, fromForm);
export const useChangeAccess = defineMutation(changeIncidentAccess, {
  ...fromForm,
  invalidates: ["Incident", "Alert"],
});
export const useCallStaff = defineMutation(callStaff, fromForm);
export const useReleaseStaff = defineMutation(releaseStaff, writes);
