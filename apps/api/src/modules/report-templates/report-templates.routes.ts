import * as contract from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import contentDisposition from "content-disposition";
import type { FastifyReply } from "fastify";
import { done, route } from "../../platform/http/route";
import { exportWord } from "./export-word";
import {
  addTemplate,
  deleteTemplate,
  renameTemplate,
  replaceTemplate,
} from "./manage-templates";
import { receiveTemplate, titleOf } from "./receive-template";
import { presentTemplate } from "./report-templates.presenter";
import { listTemplates, templateFile } from "./report-templates.queries";

function sendWord(reply: FastifyReply, name: string, bytes: Uint8Array) {
  return reply
    .type(
      "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    )
    .header("content-disposition", contentDisposition(name))
    .send(bytes);
}

export const reportTemplateRoutes = [
  route(contract.listReportTemplates, async (ctx, { actor }) => ({
    data: await listTemplates(ctx, actor.language),
  })),

  route(contract.uploadReportTemplate, async (ctx, { actor, request }) => {
    const { title, bytes } = await receiveTemplate(request);
    const row = await addTemplate(ctx, actor, titleOf(title), bytes);
    return { template: presentTemplate(row) };
  }),

  route(
    contract.replaceReportTemplate,
    async (ctx, { actor, params, request }) => {
      const { bytes } = await receiveTemplate(request);
      const row = await replaceTemplate(ctx, actor, params.id, bytes);
      return { template: presentTemplate(row) };
    },
  ),

  route(
    contract.renameReportTemplate,
    async (ctx, { actor, params, body }) => ({
      template: presentTemplate(
        await renameTemplate(ctx, actor, params.id, body.title),
      ),
    }),
  ),

  route(contract.deleteReportTemplate, (ctx, { actor, params }) =>
    done(deleteTemplate(ctx, actor, params.id)),
  ),

  route(contract.downloadReportTemplate, async (ctx, call) => {
    const language = call.query.language ?? call.actor.language;
    const { title, bytes } = await templateFile(ctx, call.params.id, language);
    return sendWord(call.reply, `${visibleText(title)}.docx`, bytes);
  }),

  route(contract.generateReport, async (ctx, call) =>
    sendWord(
      call.reply,
      contract.WORD_REPORT_NAME,
      await exportWord(ctx, call.actor, call),
    ),
  ),
];
