import * as contract from "@ronda/contract";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { route } from "../../platform/http/route";
import { receivePicture } from "../files/pictures";
import { requireOwnTwoFactor } from "../two-factor/change-two-factor";
import { presentCompany } from "./companies.presenter";
import { findCompany } from "./company-records";
import { configureCompany } from "./configure-company";
import { replaceLogo, updateCompany } from "./update-company";

const companyOf = async (ctx: Context, actor: Actor, id: string) =>
  presentCompany(actor, await findCompany(ctx, actor, id));

export const companyRoutes = [
  route(contract.companyDetail, (ctx, { actor, params }) =>
    companyOf(ctx, actor, params.id),
  ),

  route(contract.updateCompany, async (ctx, { actor, params, body }) => {
    await updateCompany(ctx, actor, params.id, body);
    return companyOf(ctx, actor, params.id);
  }),

  route(contract.setLogo, async (ctx, { actor, params, request }) => {
    const { id } = await findCompany(ctx, actor, params.id);
    await replaceLogo(
      ctx,
      actor,
      id,
      await receivePicture(ctx, actor, request),
    );
    return companyOf(ctx, actor, id);
  }),

  route(contract.removeLogo, async (ctx, { actor, params }) => {
    await replaceLogo(ctx, actor, params.id, null);
    return companyOf(ctx, actor, params.id);
  }),

  route(contract.requireCompanyTwoFactor, async (ctx, { actor, body }) => {
    const { is_two_factor_required: isTwoFactorRequired } = body;
    if (isTwoFactorRequired) {
      requireOwnTwoFactor(actor, "is_two_factor_required");
    }
    const id = companyIdOf(actor);
    await configureCompany(ctx, actor, id, { isTwoFactorRequired });
    return companyOf(ctx, actor, id);
  }),
];
