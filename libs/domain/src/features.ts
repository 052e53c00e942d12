import { grantOf, type Permission } from "./permissions";

/** What staff turn on for a company. */
export type Features = Record<"incident_response" | "scan", boolean>;

/** No role gives a company the permissions of a feature that is off. */
export function isFeatureOff(features: Features, permission: Permission) {
  return grantOf(permission).module === "scan" && !features.scan;
}
