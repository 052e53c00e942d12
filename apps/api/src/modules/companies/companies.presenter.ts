import type { Company } from "@ronda/contract";
import { allowedOf, can, type Actor } from "../../platform/actor";
import { presentCompanyHeading } from "../accounts/accounts.queries";
import type { CompanyRow } from "../accounts/accounts.table";

export function presentCompanyProfile(company: CompanyRow) {
  return {
    ...presentCompanyHeading(company),
    website: company.website,
    industry: company.industry,
    about: company.about,
    location: {
      address: company.address,
      city: company.city,
      province: company.province,
      postal_code: company.postalCode,
      country: company.country,
    },
    pic_name: company.contactName,
    pic_email: company.contactEmail,
    pic_phone: company.contactPhone,
    company_rating: { badge_level: company.badge },
    is_two_factor_required: company.isTwoFactorRequired,
    created_at: company.createdAt.toISOString(),
  };
}

export function presentCompany(actor: Actor, company: CompanyRow): Company {
  return {
    ...presentCompanyProfile(company),
    allowed_actions: allowedOf({
      edit: actor.role !== "finance" && can(actor, "company:edit"),
      require_two_factor:
        actor.role === "company" &&
        can(actor, "sysconfig:security") &&
        !actor.impersonatorId,
    }),
  };
}
