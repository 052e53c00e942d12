import { KYC_STATUS_LABELS, type KycStatus } from "@ronda/domain";
import { Tag, useLanguage, type Tone } from "@ronda/ui";

const TONES: Record<KycStatus, Tone> = {
  none: "neutral",
  pending: "warning",
  approved: "success",
  refused: "error",
};

export function KycTag({ status }: { status: KycStatus }) {
  return (
    <Tag tone={TONES[status]}>{KYC_STATUS_LABELS[status][useLanguage()]}</Tag>
  );
}
