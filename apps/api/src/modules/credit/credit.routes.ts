import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { grantCredit } from "./change-credit";
import { creditHistory } from "./credit.queries";

export const creditRoutes = [
  route(contract.companyCredit, (ctx, call) =>
    creditHistory(ctx, call.actor, call),
  ),

  route(contract.grantCredit, async (ctx, { actor, params, body }) => ({
    balance: await grantCredit(ctx, actor, params.id, body),
  })),
];
