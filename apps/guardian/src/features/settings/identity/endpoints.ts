import { defineQuery } from "@ronda/api-client";
import { ownKyc } from "@ronda/contract";

export const useOwnKyc = defineQuery(ownKyc, { provides: ["Account"] });
