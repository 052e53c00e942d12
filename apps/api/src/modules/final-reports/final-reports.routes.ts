import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { sendFile } from "../files/send-file";
import { saveDraft } from "./executive-summary";
import { finalReportOf, releaseVersion } from "./final-reports.queries";
import { previewReport, previewSummary } from "./preview-report";
import { publishReport } from "./publish-report";

const PDF = { contentType: "application/pdf", isPublic: false };

export const finalReportRoutes = [
  route(contract.finalReport, (ctx, { actor, params }) =>
    finalReportOf(ctx, actor, params.id),
  ),

  route(contract.suggestSummary, async (ctx, { actor, params, query }) => ({
    content: await previewSummary(ctx, actor, params.id, query.language),
  })),

  route(contract.saveSummary, (ctx, { actor, params, body }) =>
    saveDraft(ctx, actor, params.id, body),
  ),

  route(contract.previewFinalReport, async (ctx, call) => {
    const { actor, params, query, reply } = call;
    const pdf = await previewReport(ctx, actor, params.id, query);
    const file = { ...PDF, name: "preview.pdf", size: pdf.length };
    return sendFile(reply, file, pdf);
  }),

  route(contract.publishFinalReport, (ctx, { actor, params, body }) =>
    publishReport(ctx, actor, params.id, body),
  ),

  route(contract.downloadFinalReport, async (ctx, { actor, params, reply }) => {
    const { _id, file_name, size } = await releaseVersion(
      ctx,
      actor,
      params.id,
    );
    const file = { ...PDF, name: file_name, size };
    return sendFile(reply, file, ctx.storage.get(_id));
  }),
];
