import { FINDING_STATUS_LABELS, type FindingStatus } from "@ronda/domain";
import { useLanguage } from "../texts";
import type { Tone } from "../theme";
import { Tag } from "./tag";

export const FINDING_STATUS_TONES: Record<FindingStatus, Tone> = {
  draft: "neutral",
  submit: "info",
  review: "info",
  validate: "warning",
  "validate-success": "primary",
  patch: "secondary",
  retest: "secondary",
  resolve: "success",
  reject: "error",
};

export function FindingStatusTag({ status }: { status: FindingStatus }) {
  return (
    <Tag dot tone={FINDING_STATUS_TONES[status]}>
      {FINDING_STATUS_LABELS[status][useLanguage()]}
    </Tag>
  );
}
