import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { exportReport } from "./export-report";

export const reportRoutes = [
  route(contract.pentestReport, (ctx, call) =>
    exportReport(ctx, call.actor, call),
  ),
];
