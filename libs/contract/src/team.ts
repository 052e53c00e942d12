import {
  APPLICATION,
  BUILT_IN_ROLES,
  GRANTABLE,
  nameOfGrant,
} from "@ronda/domain";
import { z } from "zod";
import { Email, GrantRecord, oneLine } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, saying, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts } from "./list";

/** What every list of accounts says of one. */
export const AccountRow = z.object({
  _id: Id,
  full_name: z.string(),
  email: z.string(),
  photo: z.string().nullable(),
  has_two_factor: z.boolean(),
  last_signed_in_at: Timestamp.nullable(),
  created_at: Timestamp,
});

export const Member = AccountRow.extend({
  job_title: z.string().nullable(),
  role: z.object({ _id: Id, name: z.string() }),
});

export const TeamMember = Member.extend({
  allowed_actions: z.array(z.enum(["change_role", "remove"])),
});
export type TeamMember = z.infer<typeof TeamMember>;

export const CompanyRole = z.object({
  _id: Id,
  name: z.string().describe("A built-in role's is in the caller's language."),
  built_in: z.enum(BUILT_IN_ROLES).nullable(),
  permissions: z.array(GrantRecord),
  member_count: z.int(),
  allowed_actions: z.array(z.enum(["assign", "edit", "delete"])),
});
export type CompanyRole = z.infer<typeof CompanyRole>;

const readers = { roles: ["company"], permission: "team:read" } as const;
const managers = (permission: "sysconfig:members" | "sysconfig:roles") =>
  ({ roles: ["company"], permission, inPerson: true }) as const;

export const listMembers = endpoint({
  method: "GET",
  path: "/user/company/member/list",
  summary: "The members of the caller's company",
  access: readers,
  query: listQuery({
    filters: { role: Id, has_two_factor: BooleanFilter },
    sorts: ["full_name", "created_at"],
    defaultSort: "full_name",
  }),
  response: PageFacts.extend({ member: z.array(TeamMember) }),
});

export const inviteMember = endpoint({
  method: "POST",
  path: "/user/company/member/invite",
  summary:
    "Invite an address into a role that grants no more than the caller's",
  access: managers("sysconfig:members"),
  hourlyLimit: 50,
  body: z.object({ email: Email, role: Id }),
  response: Done,
});

export const changeMemberRole = endpoint({
  method: "POST",
  path: "/user/company/member/role/:id",
  summary: "Move a member to another role",
  access: managers("sysconfig:members"),
  params: IdParams,
  body: z.object({ role: Id }),
  response: Done,
});

export const removeMember = endpoint({
  method: "POST",
  path: "/user/company/member/remove/:id",
  summary: "Close a member's account, and free its address",
  access: managers("sysconfig:members"),
  params: IdParams,
  response: Done,
});

export const listRoles = endpoint({
  method: "GET",
  path: "/user/company/role/list",
  summary: "All the company's roles, built-in ones first",
  access: readers,
  response: z.object({ role: z.array(CompanyRole) }),
});

const RoleInput = z.object({
  name: oneLine(50).min(1),
  permissions: z
    .array(
      GrantRecord.refine(
        (grant) =>
          grant.application === APPLICATION &&
          GRANTABLE.includes(nameOfGrant(grant)),
        saying({
          en: "There is no such permission.",
          id: "Hak akses ini tidak ada.",
        }),
      ),
    )
    .min(1)
    .max(GRANTABLE.length),
});

export const createRole = endpoint({
  method: "POST",
  path: "/user/company/role/create",
  summary: "Add a role that grants no more than the caller's",
  access: managers("sysconfig:roles"),
  body: RoleInput,
  response: z.object({ role: CompanyRole }),
});

export const updateRole = endpoint({
  method: "POST",
  path: "/user/company/role/update/:id",
  summary: "Rename a role, and replace its permissions",
  access: managers("sysconfig:roles"),
  params: IdParams,
  body: RoleInput,
  response: z.object({ role: CompanyRole }),
});

export const deleteRole = endpoint({
  method: "POST",
  path: "/user/company/role/delete/:id",
  summary: "Delete a role that nobody holds or is invited to",
  access: managers("sysconfig:roles"),
  params: IdParams,
  response: Done,
});
