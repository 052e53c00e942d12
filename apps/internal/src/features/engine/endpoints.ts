import { defineQuery } from "@ronda/api-client";
import { engineFigures, listScanActivity } from "@ronda/contract";

export const useFigures = defineQuery(engineFigures, { provides: ["Scan"] });
export const useActivity = defineQuery(listScanActivity, {
  provides: ["Scan"],
});
