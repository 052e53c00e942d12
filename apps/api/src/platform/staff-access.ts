import { isStaff, type Role } from "@ronda/domain";
import type { Context } from "./context";

/**
 * With `RONDA_STAFF_ACCESS=off`, staff are strangers here, also when they act
 * as someone else. What the back-office's API gave them is as good as forged.
 */
export function isShutOut(
  { config }: Context,
  { role, impersonatorId }: { role: Role; impersonatorId?: string | null },
): boolean {
  return !config.admitsStaff && (isStaff(role) || Boolean(impersonatorId));
}
