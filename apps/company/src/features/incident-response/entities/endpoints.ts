import { defineQuery } from "@ronda/api-client";
import {
  entityDetail,
  listEntities,
  listVulnerabilities,
} from "@ronda/contract";

export const useEntities = defineQuery(listEntities, {
  provides: ["Alert", "Incident"],
});
export const useEntity = defineQuery(entityDetail, {
  provides: ["Alert", "Incident", "Asset"],
});
export const useVulnerabilities = defineQuery(listVulnerabilities, {
  provides: ["Scan"],
});
