import * as contract from "@ronda/contract";
import { companyIdOf } from "../../platform/actor";
import { done, route } from "../../platform/http/route";
import { approveRange, revokeRange } from "./approve-range";
import {
  addDomain,
  checkDomain,
  findDomain,
  removeDomain,
} from "./claim-domain";
import { presentDomain } from "./ownership.presenter";
import { ownershipOf } from "./ownership.queries";

export const ownershipRoutes = [
  route(contract.listOwnership, (ctx, { actor, query }) =>
    ownershipOf(ctx, actor, query.company),
  ),

  route(contract.addDomain, async (ctx, { actor, body }) => {
    const domain = await addDomain(ctx, companyIdOf(actor), body.name);
    return { domain: presentDomain(actor, domain) };
  }),

  route(contract.checkDomain, async (ctx, { actor, params }) => {
    const looks = await checkDomain(ctx, actor, params.id);
    return {
      domain: presentDomain(actor, await findDomain(ctx, actor, params.id)),
      checks: looks.map(({ method, outcome, text }) => ({
        method,
        outcome,
        message: text[actor.language],
      })),
    };
  }),

  route(contract.removeDomain, (ctx, { actor, params }) =>
    done(removeDomain(ctx, actor, params.id)),
  ),

  route(contract.approveRange, async (ctx, { actor, params, body }) => ({
    _id: await approveRange(ctx, actor, params.id, body),
  })),

  route(contract.revokeRange, (ctx, { actor, params, body }) =>
    done(revokeRange(ctx, actor, params.id, body.reason)),
  ),
];
