import type { ChecklistStatus } from "@ronda/domain";
import type { Tone } from "@ronda/ui";

export const STATUS_TONES: Record<ChecklistStatus, Tone> = {
  to_do: "info",
  passed: "success",
  failed: "error",
  not_applicable: "neutral",
};
