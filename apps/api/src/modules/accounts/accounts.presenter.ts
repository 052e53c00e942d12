import { isAdmin } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { UserRow } from "./accounts.table";

export interface ListedAccount {
  user: UserRow;
  hasTwoFactor: boolean;
}

export function presentAccountRow({ user, hasTwoFactor }: ListedAccount) {
  return {
    _id: user.id,
    full_name: user.fullName,
    email: user.email,
    photo: user.photo,
    has_two_factor: hasTwoFactor,
    last_signed_in_at: user.lastSignedInAt?.toISOString() ?? null,
    created_at: user.createdAt.toISOString(),
  };
}

export function presentSuspension(
  actor: Actor,
  suspended: Pick<UserRow, "suspendedAt" | "suspensionReason">,
) {
  return (
    suspended.suspendedAt && {
      at: suspended.suspendedAt.toISOString(),
      reason: isAdmin(actor.role) ? suspended.suspensionReason : null,
    }
  );
}
