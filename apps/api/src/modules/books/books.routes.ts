import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { sendSpreadsheet } from "../../platform/spreadsheet/send-spreadsheet";
import { ledgerPage } from "./browse-ledger";
import { exportLedger } from "./export-ledger";
import { totalsOf } from "./ledger-totals";
import { queuesOf } from "./queues";
import { reconcile } from "./reconcile";

export const bookRoutes = [
  route(contract.financeQueues, queuesOf),

  route(contract.ledgerTotals, (ctx, { query }) => totalsOf(ctx, query)),

  route(contract.listLedger, (ctx, { actor, query }) =>
    ledgerPage(ctx, actor, query),
  ),

  route(contract.exportLedger, async (ctx, { actor, query, reply }) =>
    sendSpreadsheet(
      reply,
      "ronda-ledger",
      query.format,
      await exportLedger(ctx, actor, query),
    ),
  ),

  route(contract.reconcile, async (ctx) => ({
    reconciliation: await reconcile(ctx),
  })),
];
