import type { TopUp } from "@ronda/contract";
import {
  BEING_CONFIRMED,
  PARTLY_PAID,
  TOP_UP_STATUS_LABELS,
  type Localized,
  type TopUpStatus,
} from "@ronda/domain";
import { Tag, useLanguage, type Tone } from "@ronda/ui";

const TONES: Record<TopUpStatus, Tone> = {
  requested: "warning",
  received: "success",
  cancelled: "neutral",
};

export function TopUpStatusTag({ topUp }: { topUp: TopUp }) {
  const [label, tone] = lookOf(topUp);
  return (
    <Tag dot tone={tone}>
      {label[useLanguage()]}
    </Tag>
  );
}

function lookOf({
  status,
  is_being_confirmed,
  unpaid,
}: TopUp): [Localized, Tone] {
  if (is_being_confirmed) return [BEING_CONFIRMED, "info"];
  if (status === "received" && unpaid) return [PARTLY_PAID, "warning"];
  return [TOP_UP_STATUS_LABELS[status], TONES[status]];
}
