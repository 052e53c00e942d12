import { defineMutation, defineQuery, skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import {
  listCompanies,
  listGuardians,
  managedGuardian,
  reinstateAccount,
  resetTwoFactor,
  suspendAccount,
  writeFilters,
} from "@ronda/contract";
import { ADMIN_QUEUES, isAdmin } from "@ronda/domain";

const invalidates = ["Account", "Team"] as const;

export const useSuspend = defineMutation(suspendAccount, { invalidates });
export const useReinstate = defineMutation(reinstateAccount, { invalidates });
export const useResetTwoFactor = defineMutation(resetTwoFactor, {
  invalidates,
});

export const useCompanyRows = defineQuery(listCompanies, {
  provides: ["Company"],
});
export const useGuardianRows = defineQuery(listGuardians, {
  provides: ["Account"],
});
export const useGuardian = defineQuery(managedGuardian, {
  provides: ["Account", "Wallet"],
});

export const KYC_QUEUE = {
  q: writeFilters(ADMIN_QUEUES.identities),
  sort: "kyc_submitted_at",
};

/** The queue of identity checks, for its count. Finance decides none. */
export function useKycQueueHead() {
  return useGuardianRows(
    isAdmin(useUser().role) ? { query: { ...KYC_QUEUE, limit: 1 } } : skipToken,
  );
}
