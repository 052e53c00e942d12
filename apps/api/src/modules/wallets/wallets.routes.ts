import { budgetSummary, walletHistory, walletIncome } from "@ronda/contract";
import { route } from "../../platform/http/route";
import { budgetsOf, historyOf, incomeOf } from "./wallets.queries";

export const walletRoutes = [
  route(walletIncome, (ctx, { actor }) => incomeOf(ctx, actor)),
  route(walletHistory, (ctx, { actor, query }) => historyOf(ctx, actor, query)),
  route(budgetSummary, (ctx, { actor }) => budgetsOf(ctx, actor)),
];
