import type { ScanChange } from "@ronda/domain";
import type { Tone } from "@ronda/ui";

export const CHANGE_TONES: Record<ScanChange, Tone> = {
  created: "error",
  reopened: "warning",
  closed: "success",
  merged: "neutral",
  updated: "neutral",
};
