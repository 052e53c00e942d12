import { BADGE_LEVELS, INDUSTRIES, STAFF_ROLES } from "@ronda/domain";
import { z } from "zod";
import {
  clearable,
  Email,
  Name,
  oneLine,
  PictureUpload,
  Website,
} from "./account-fields";
import { CustomDashboard } from "./custom-dashboard";
import { endpoint } from "./endpoint";
import { Id, IdParams, plainText, Timestamp } from "./fields";
import { Phone } from "./phone";
import { CompanyConfig } from "./session";

const text = z.string().nullable();

export const CompanyRating = z.object({
  badge_level: z.enum(BADGE_LEVELS).nullable(),
});

export const CompanyProfile = z.object({
  _id: Id,
  name: z.string(),
  image_url: text,
  website: text,
  industry: z.enum(INDUSTRIES).nullable(),
  about: text,
  location: z.object({
    address: text,
    city: text,
    province: text,
    postal_code: text,
    country: z.string().describe("ISO 3166-1 alpha-2."),
  }),
  pic_name: text.describe("The contact person."),
  pic_email: text,
  pic_phone: text,
  company_rating: CompanyRating,
  config: CompanyConfig,
  is_two_factor_required: z.boolean(),
  created_at: Timestamp,
});

export const Company = CompanyProfile.extend({
  allowed_actions: z.array(z.enum(["edit", "require_two_factor"])),
});
export type Company = z.infer<typeof Company>;

export const CompanyInput = z.object({
  name: Name,
  website: clearable(Website),
  industry: clearable(z.enum(INDUSTRIES)),
  about: clearable(plainText(1000)),
  location: z
    .object({
      address: clearable(plainText(300)),
      city: clearable(oneLine(100)),
      province: clearable(oneLine(100)),
      postal_code: clearable(oneLine(12)),
      country: z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^[A-Z]{2}$/),
    })
    .partial(),
  pic_name: clearable(Name),
  pic_email: clearable(Email),
  pic_phone: clearable(Phone),
  config: z.object({ custom_dashboard: CustomDashboard }),
});

export const companyDetail = endpoint({
  method: "GET",
  path: "/companies/:id",
  summary: "A company, for its members and staff",
  access: { roles: ["company", ...STAFF_ROLES] },
  params: IdParams,
  response: Company,
});

const editors = {
  roles: ["company", "superadmin", "admin"],
  permission: "company:edit",
} as const;

export const updateCompany = endpoint({
  method: "PUT",
  path: "/companies/:id",
  summary: "Change the fields that are sent",
  access: editors,
  params: IdParams,
  body: CompanyInput.partial(),
  response: Company,
});

export const setLogo = endpoint({
  method: "POST",
  path: "/companies/:id/logo",
  summary: "Replace the logo, which anyone with its URL can see",
  access: editors,
  params: IdParams,
  encoding: "multipart",
  hourlyLimit: 30,
  body: PictureUpload,
  response: Company,
});

export const removeLogo = endpoint({
  method: "DELETE",
  path: "/companies/:id/logo",
  summary: "Remove the logo",
  access: editors,
  params: IdParams,
  response: Company,
});

export const requireCompanyTwoFactor = endpoint({
  method: "POST",
  path: "/user/company/security/update",
  summary:
    "Require two-factor of every member, or stop. Whoever requires it must have it",
  access: {
    roles: ["company"],
    permission: "sysconfig:security",
    inPerson: true,
  },
  body: z.object({ is_two_factor_required: z.boolean() }),
  response: Company,
});
