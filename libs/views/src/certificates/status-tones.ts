import type { CertificateStatus } from "@ronda/domain";
import type { Tone } from "@ronda/ui";

export const STATUS_TONES: Record<CertificateStatus, Tone> = {
  valid: "success",
  expired: "warning",
  revoked: "error",
};
