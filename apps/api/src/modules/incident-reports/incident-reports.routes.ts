import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { exportReport, reportOf } from "./incident-reports.queries";

export const incidentReportRoutes = [
  route(contract.incidentReport, async (ctx, { actor, params }) => ({
    report: await reportOf(ctx, actor, params.id),
  })),

  route(contract.exportIncidentReport, async (ctx, { actor, params }) => ({
    report: await exportReport(ctx, actor, params.id),
  })),
];
