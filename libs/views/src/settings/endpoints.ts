import { defineMutation, defineQuery, invalidate } from "@ronda/api-client";
import { reloadUser } from "@ronda/auth";
import {
  deletionPreview,
  endDevice,
  endOtherDevices,
  ownProfile,
  securityStatus,
} from "@ronda/contract";

const READS = { provides: ["Account"] } as const;
const WRITES = { invalidates: ["Account"] } as const;

export const useProfile = defineQuery(ownProfile, READS);
export const useSecurity = defineQuery(securityStatus, READS);
export const useEndDevice = defineMutation(endDevice, WRITES);
export const useEndOtherDevices = defineMutation(endOtherDevices, WRITES);

export const useDeletionPreview = defineQuery(deletionPreview, {
  provides: ["Account", "Wallet", "Finding", "Team"],
});

/** After a change that is saved, and so must not be shown as failed if this fails. */
export async function showChangedAccount(): Promise<void> {
  invalidate(["Account", "Team"]);
  await reloadUser().catch(console.warn);
}
