import { defineQuery } from "@ronda/api-client";
import { listWriteUps, writeUpDetail } from "@ronda/contract";

const provides = ["Library"] as const;

export const useWriteUps = defineQuery(listWriteUps, { provides });
export const useWriteUp = defineQuery(writeUpDetail, { provides });
