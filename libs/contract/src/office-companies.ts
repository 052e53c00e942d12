import {
  ADMIN_ROLES,
  BADGE_LEVELS,
  INDUSTRIES,
  STAFF_ROLES,
} from "@ronda/domain";
import { z } from "zod";
import { Reason, Suspension } from "./account-fields";
import { CompanyProfile, CompanyRating } from "./companies";
import { endpoint } from "./endpoint";
import { Done, IdParams } from "./fields";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";
import { Member } from "./team";

const Features = z.object({
  incident_response: z.boolean(),
  scan: z.boolean(),
});

export const ManagedCompany = CompanyProfile.extend({
  features: Features,
  suspension: Suspension,
  member_count: z.int(),
  program_count: z.int(),
  allowed_actions: z.array(z.enum(["configure", "suspend", "reinstate"])),
});
export type ManagedCompany = z.infer<typeof ManagedCompany>;

export const ManagedMember = Member.extend({
  allowed_actions: z.array(z.enum(["impersonate", "reset_two_factor"])),
});
export type ManagedMember = z.infer<typeof ManagedMember>;

const staff = { roles: STAFF_ROLES };
const admins = { roles: ADMIN_ROLES };

export const listCompanies = endpoint({
  method: "GET",
  path: "/user/internal/company/list",
  summary: "Every company whose owner has verified their address",
  access: staff,
  query: listQuery({
    filters: {
      is_suspended: BooleanFilter,
      badge_level: z.enum(BADGE_LEVELS),
      industry: z.enum(INDUSTRIES),
      created_from: TimeFilter,
      created_to: TimeFilter,
    },
    sorts: ["name", "created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ usercompany: z.array(ManagedCompany) }),
});

const CompanyAnswer = z.object({ usercompany: ManagedCompany });

export const managedCompany = endpoint({
  method: "GET",
  path: "/user/internal/company/detail/:id",
  summary: "A company as staff see it",
  access: staff,
  params: IdParams,
  response: CompanyAnswer,
});

export const listManagedMembers = endpoint({
  method: "GET",
  path: "/user/internal/company/members/:id",
  summary: "A company's members",
  access: staff,
  params: IdParams,
  query: listQuery({
    filters: {},
    sorts: ["full_name", "created_at"],
    defaultSort: "created_at",
  }),
  response: PageFacts.extend({ member: z.array(ManagedMember) }),
});

export const configureCompany = endpoint({
  method: "POST",
  path: "/user/internal/company/update/:id",
  summary: "Set a company's badge or features",
  access: admins,
  params: IdParams,
  body: z
    .object({ company_rating: CompanyRating, features: Features.partial() })
    .partial(),
  response: CompanyAnswer,
});

export const suspendCompany = endpoint({
  method: "POST",
  path: "/user/internal/company/suspend/:id",
  summary: "Shut out all its members, and hide its programs from guardians",
  access: admins,
  params: IdParams,
  body: z.object({ reason: Reason }),
  response: Done,
});

export const reinstateCompany = endpoint({
  method: "POST",
  path: "/user/internal/company/reinstate/:id",
  summary: "End a company's suspension",
  access: admins,
  params: IdParams,
  response: Done,
});
