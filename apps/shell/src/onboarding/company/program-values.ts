import type { launchFirstProgram, RequestOf } from "@ronda/contract";

export type ProgramValues = RequestOf<typeof launchFirstProgram>["body"];

export const BLANK_SCOPE = { name: "", asset_type: "web" } as const;
