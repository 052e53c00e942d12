import { defineQuery } from "@ronda/api-client";
import { publicThreatMap } from "@ronda/contract";

export const useThreatMap = defineQuery(publicThreatMap);
