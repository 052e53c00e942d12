import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  changeMemberRole,
  createRole,
  deleteRole,
  inviteMember,
  listMembers,
  listRoles,
  removeMember,
  requireCompanyTwoFactor,
  updateRole,
} from "@ronda/contract";

// A member's row shows their name, photo and second factor.
const members = { provides: ["Team", "Account"] } as const;
const change = { invalidates: ["Team"] } as const;
const form = { ...change, silent: true } as const;

export const useMembers = defineQuery(listMembers, members);
export const useInvite = defineMutation(inviteMember, form);
export const useChangeRole = defineMutation(changeMemberRole, form);
export const useRemoveMember = defineMutation(removeMember, change);

export const useRoles = defineQuery(listRoles, { provides: ["Team"] });
export const useCreateRole = defineMutation(createRole, form);
export const useUpdateRole = defineMutation(updateRole, form);
export const useDeleteRole = defineMutation(deleteRole, change);

export const useRequireTwoFactor = defineMutation(requireCompanyTwoFactor, {
  invalidates: ["Company", "Account"],
});
