import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { sendSpreadsheet } from "../../platform/spreadsheet/send-spreadsheet";
import { assignVulnerabilities } from "./assign-vulnerabilities";
import { assigneesFor } from "./assignees";
import { acceptRisks, markFalsePositives, undoDecisions } from "./decide";
import { exportVulnerabilities } from "./export-vulnerabilities";
import { groupVulnerabilities } from "./group-vulnerabilities";
import {
  countVulnerabilities,
  listTools,
  listVulnerabilities,
} from "./vulnerabilities.queries";
import { vulnerabilityDetail } from "./vulnerability-detail";

export const vulnerabilityRoutes = [
  route(contract.listVulnerabilities, (ctx, { actor, query }) =>
    listVulnerabilities(ctx, actor, query),
  ),
  route(contract.groupVulnerabilities, (ctx, { actor, query }) =>
    groupVulnerabilities(ctx, actor, query),
  ),
  route(contract.countVulnerabilities, (ctx, { actor, query }) =>
    countVulnerabilities(ctx, actor, query),
  ),
  route(contract.listVulnerabilityTools, async (ctx, { actor, query }) => ({
    tool: await listTools(ctx, actor, query),
  })),
  route(contract.listVulnerabilityAssignees, async (ctx, { actor }) => ({
    assignee: await assigneesFor(ctx, actor),
  })),
  route(contract.vulnerabilityDetail, async (ctx, { actor, params }) => ({
    vulnerability: await vulnerabilityDetail(ctx, actor, params.id),
  })),
  route(
    contract.exportVulnerabilities,
    async (ctx, { actor, query, reply }) => {
      const bytes = await exportVulnerabilities(ctx, actor, query);
      return sendSpreadsheet(
        reply,
        "ronda-vulnerabilities",
        query.format,
        bytes,
      );
    },
  ),

  route(contract.assignVulnerabilities, (ctx, { actor, body }) =>
    assignVulnerabilities(ctx, actor, body.vulnerability, body.assignee),
  ),
  route(contract.markFalsePositives, (ctx, { actor, body }) =>
    markFalsePositives(ctx, actor, body.vulnerability, body.reason),
  ),
  route(contract.acceptRisks, (ctx, { actor, body }) =>
    acceptRisks(ctx, actor, body.vulnerability, body),
  ),
  route(contract.undoDecisions, (ctx, { actor, body }) =>
    undoDecisions(ctx, actor, body.vulnerability),
  ),
];
