import type { InputOf, updateCompany as endpoint } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { changedColumns } from "../../platform/database/changes";
import type { CompanyRow } from "../accounts/accounts.table";
import { discardPicture } from "../files/pictures";
import { lockCompany, setCompany } from "./company-records";

export async function updateCompany(
  ctx: Context,
  actor: Actor,
  id: string,
  body: InputOf<typeof endpoint>["body"],
): Promise<void> {
  const { postal_code: postalCode, ...location } = body.location ?? {};
  await changeProfile(ctx, actor, id, {
    ...location,
    postalCode,
    name: body.name,
    website: body.website,
    industry: body.industry,
    about: body.about,
    contactName: body.pic_name,
    contactEmail: body.pic_email,
    contactPhone: body.pic_phone,
    isLogoOnDashboard: body.config?.custom_dashboard,
  });
}

export async function replaceLogo(
  ctx: Context,
  actor: Actor,
  id: string,
  logo: string | null,
): Promise<void> {
  const before = await changeProfile(ctx, actor, id, { logo });
  await discardPicture(ctx, before.logo);
}

/** Returns the company as it was. */
function changeProfile(
  ctx: Context,
  actor: Actor,
  id: string,
  columns: Partial<CompanyRow>,
): Promise<CompanyRow> {
  return ctx.db.transaction(async () => {
    const company = await lockCompany(ctx, actor, id);
    if (changedColumns(company, columns).length) {
      await setCompany(ctx, id, columns);
      await audit(ctx, actor, {
        action: "company.profile_changed",
        subjectId: id,
        companyId: id,
      });
    }
    return company;
  });
}
