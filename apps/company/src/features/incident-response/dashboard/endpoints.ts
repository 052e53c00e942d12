import { defineQuery } from "@ronda/api-client";
import {
  ownThreatMap,
  responseFigures,
  responseWork,
  topEntities,
} from "@ronda/contract";

export const EACH_MINUTE = {
  pollingInterval: 60_000,
  skipPollingIfUnfocused: true,
  refetchOnMountOrArgChange: true,
};

export const useWork = defineQuery(responseWork, {
  provides: ["Alert", "Incident", "ResponseSettings"],
});

// These read all of a period's alerts, so they do not follow each arrival.
export const useFigures = defineQuery(responseFigures);
export const useTopEntities = defineQuery(topEntities);
export const useOwnMap = defineQuery(ownThreatMap);
