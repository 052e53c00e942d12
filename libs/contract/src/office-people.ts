import { ADMIN_ROLES, KYC_STATUSES, SKILLS, STAFF_ROLES } from "@ronda/domain";
import { z } from "zod";
import { Email, Reason, Suspension } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, IdParams, Rupiah, Timestamp } from "./fields";
import { KycCheck } from "./kyc";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";
import { Profile } from "./profile";
import { AccountRow } from "./team";

export const ACCOUNT_ACTIONS = [
  "suspend",
  "reinstate",
  "reset_two_factor",
  "change_role",
  "remove",
] as const;
export type AccountAction = (typeof ACCOUNT_ACTIONS)[number];

const ManagedAccount = AccountRow.extend({
  suspension: Suspension,
  allowed_actions: z.array(z.enum(ACCOUNT_ACTIONS)),
});

export const GuardianRow = ManagedAccount.extend({
  username: z.string().nullable(),
  kyc_status: z.enum(KYC_STATUSES),
  kyc_submitted_at: Timestamp.nullable(),
  points: z.number(),
  rank: z.string().nullable(),
});
export type GuardianRow = z.infer<typeof GuardianRow>;

export const ManagedGuardian = GuardianRow.extend({
  profile: Profile.pick({
    phone: true,
    city: true,
    bio: true,
    website: true,
    experience: true,
    skills: true,
  })
    .nullable()
    .describe("Null for finance."),
  kyc: z.array(KycCheck).describe("Newest first. Empty for finance."),
  referred_by: z.string().nullable().describe("A username."),
  total_report: z.int(),
  total_report_accepted: z.int(),
  total_balance: Rupiah,
  total_earned: Rupiah,
});
export type ManagedGuardian = z.infer<typeof ManagedGuardian>;

export const StaffMember = ManagedAccount.extend({ role: z.enum(STAFF_ROLES) });
export type StaffMember = z.infer<typeof StaffMember>;

const admins = { roles: ADMIN_ROLES };

export const listGuardians = endpoint({
  method: "GET",
  path: "/user/internal/guardian/list",
  summary: "Guardians. With q=kyc_status=pending, the queue of identity checks",
  access: { roles: STAFF_ROLES },
  query: listQuery({
    filters: {
      kyc_status: z.enum(KYC_STATUSES),
      is_suspended: BooleanFilter,
      skill: z.enum(SKILLS),
      created_from: TimeFilter,
      created_to: TimeFilter,
    },
    sorts: ["full_name", "created_at", "points", "kyc_submitted_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ userguardian: z.array(GuardianRow) }),
});

export const managedGuardian = endpoint({
  method: "GET",
  path: "/user/internal/guardian/detail/:id",
  summary: "A guardian as staff see them",
  access: { roles: STAFF_ROLES },
  params: IdParams,
  response: z.object({ userguardian: ManagedGuardian }),
});

export const listStaff = endpoint({
  method: "GET",
  path: "/user/internal/admin/list",
  summary: "Staff accounts",
  access: admins,
  query: listQuery({
    filters: { role: z.enum(STAFF_ROLES), is_suspended: BooleanFilter },
    sorts: ["full_name", "created_at"],
    defaultSort: "full_name",
  }),
  response: PageFacts.extend({
    admin: z.array(StaffMember),
    assignable_roles: z.array(z.enum(STAFF_ROLES)),
  }),
});

export const inviteStaff = endpoint({
  method: "POST",
  path: "/user/internal/admin/invite",
  summary: "Invite an address to the staff",
  access: admins,
  hourlyLimit: 50,
  body: z.object({ email: Email, role: z.enum(STAFF_ROLES) }),
  response: Done,
});

export const changeStaffRole = endpoint({
  method: "POST",
  path: "/user/internal/admin/role/:id",
  summary: "Give a member of staff another role",
  access: admins,
  params: IdParams,
  body: z.object({ role: z.enum(STAFF_ROLES) }),
  response: Done,
});

export const removeStaff = endpoint({
  method: "POST",
  path: "/user/internal/admin/remove/:id",
  summary: "Close a staff account, and free its address",
  access: admins,
  params: IdParams,
  response: Done,
});

export const suspendAccount = endpoint({
  method: "POST",
  path: "/user/internal/account/suspend/:id",
  summary: "Shut out a guardian or a member of staff",
  access: admins,
  params: IdParams,
  body: z.object({ reason: Reason }),
  response: Done,
});

export const reinstateAccount = endpoint({
  method: "POST",
  path: "/user/internal/account/reinstate/:id",
  summary: "End a person's suspension",
  access: admins,
  params: IdParams,
  response: Done,
});

export const resetTwoFactor = endpoint({
  method: "POST",
  path: "/user/internal/account/reset-two-factor/:id",
  summary: "Remove someone's lost second factor, and end their sessions",
  access: admins,
  params: IdParams,
  body: z.object({ reason: Reason }),
  response: Done,
});
