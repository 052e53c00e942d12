import type { InputOf, launchFirstProgram as endpoint } from "@ronda/contract";
import { standardDisclosureTerms } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { lockCompany } from "../companies/company-records";
import { createProgram } from "../programs/create-program";
import { programs } from "../programs/programs.table";

export function launchFirstProgram(
  ctx: Context,
  actor: Actor,
  { name, scopes }: InputOf<typeof endpoint>["body"],
): Promise<string> {
  return ctx.db.transaction(async () => {
    const company = await lockCompany(ctx, actor, companyIdOf(actor));
    if (await ctx.db.$count(programs, eq(programs.companyId, company.id))) {
      throw conflict("has_program", {
        en: "Your company already has a program.",
        id: "Perusahaan Anda sudah memiliki program.",
      });
    }

    const distinct = new Map(
      scopes.map(({ name, asset_type: assetType }) => [
        `${assetType} ${name}`,
        { name, assetType, isBountyEligible: false },
      ]),
    );
    const { id } = await createProgram(
      ctx,
      actor,
      {
        companyId: company.id,
        type: "vdp",
        status: "open",
        isPrivate: false,
        triageBy: "staff",
      },
      {
        ...standardDisclosureTerms(company.name, actor.language),
        name,
        basePrice: 0,
        scopes: [...distinct.values()],
      },
    );
    return id;
  });
}
