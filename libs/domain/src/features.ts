import { grantOf, type Permission } from "./permissions";

/** What staff turn on for a company. */
export type Features = Record<"incident_response" | "scan", boolean>;

const FEATURE_OF_MODULE: Record<string, keyof Features> = {
  incident: "incident_response",
  scan: "scan",
};

/** No role gives a company the permissions of a feature that is off. */
export function isFeatureOff(features: Features, permission: Permission) {
  const feature = FEATURE_OF_MODULE[grantOf(permission).module];
  return !!feature && !features[feature];
}
