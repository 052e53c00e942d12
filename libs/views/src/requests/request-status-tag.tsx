import { REQUEST_STATUS_LABELS, type RequestStatus } from "@ronda/domain";
import { Tag, useLanguage, type Tone } from "@ronda/ui";

const TONES: Record<RequestStatus, Tone> = {
  new: "warning",
  invited: "info",
  converted: "success",
  discarded: "neutral",
  closed: "neutral",
};

export function RequestStatusTag({ status }: { status: RequestStatus }) {
  return (
    <Tag dot tone={TONES[status]}>
      {REQUEST_STATUS_LABELS[status][useLanguage()]}
    </Tag>
  );
}
