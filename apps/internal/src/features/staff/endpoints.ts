import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  changeStaffRole,
  inviteStaff,
  listStaff,
  removeStaff,
} from "@ronda/contract";

const tags = ["Account"] as const;

export const useStaff = defineQuery(listStaff, { provides: tags });
export const useInvite = defineMutation(inviteStaff, { invalidates: ["Team"] });
export const useChangeRole = defineMutation(changeStaffRole, {
  invalidates: tags,
});
export const useRemove = defineMutation(removeStaff, { invalidates: tags });
