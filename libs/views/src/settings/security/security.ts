import type { ResponseOf, securityStatus } from "@ronda/contract";

export type Security = ResponseOf<typeof securityStatus>;
export type Device = Security["device"][number];
