import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { companyList } from "../office/companies.queries";
import {
  impersonate,
  runningImpersonation,
  stopImpersonating,
} from "./impersonate";

export const impersonationRoutes = [
  route(contract.companiesToImpersonate, async (ctx, { actor, query }) => {
    const active = { ...query, q: { is_suspended: [false] } };
    const { usercompany, ...facts } = await companyList(ctx, actor, active);
    return { ...facts, rows: usercompany };
  }),

  route(contract.impersonate, (ctx, { actor, body }) =>
    impersonate(ctx, actor, body),
  ),

  route(contract.resumeImpersonation, async (ctx, { actor }) => ({
    impersonation: await runningImpersonation(ctx, actor),
  })),

  route(contract.stopImpersonating, (ctx, { actor }) =>
    done(stopImpersonating(ctx, actor)),
  ),
];
