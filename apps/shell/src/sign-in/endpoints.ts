import { defineQuery } from "@ronda/api-client";
import { config } from "@ronda/contract";

export const useConfig = defineQuery(config, { provides: ["Platform"] });
