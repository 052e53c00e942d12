import { guardianPath, settingsPath } from "@ronda/domain";
import type { Message } from "./messages";

/** Where a notification about an account leads. */
export function accountPathFor({ type }: Message, accountId: string): string {
  if (type === "kyc_submitted") return guardianPath(accountId);
  const tab = type === "referral_credited" ? "referral" : "identity";
  return settingsPath("guardian", tab);
}
