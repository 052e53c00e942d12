import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { sendSpreadsheet } from "../../platform/spreadsheet/send-spreadsheet";
import {
  createTemplate,
  deleteTemplate,
  setDefault,
  updateTemplate,
} from "./change-template";
import { checklistInFull, checklistList } from "./checklists.queries";
import { exportTemplate } from "./export-template";
import { markItems, writeNote } from "./mark-items";
import { replaceChecklist } from "./replace-checklist";
import { startFinding } from "./start-finding";
import { templateInFull, templateList } from "./templates.queries";

export const checklistRoutes = [
  route(contract.listChecklists, async (ctx, { actor, params }) => ({
    checklist: await checklistList(ctx, actor, params.id),
  })),

  route(contract.checklistDetail, async (ctx, { actor, params, query }) => ({
    checklist: await checklistInFull(ctx, actor, params.id, query.asset),
  })),

  route(contract.markChecklist, (ctx, { actor, params, body }) =>
    markItems(ctx, actor, params.id, body),
  ),

  route(contract.noteChecklistItem, (ctx, { actor, params, body }) =>
    writeNote(ctx, actor, params.id, body),
  ),

  route(
    contract.startChecklistFinding,
    async (ctx, { actor, params, body }) => ({
      finding_id: await startFinding(ctx, actor, params.id, body.item),
    }),
  ),

  route(contract.replaceChecklist, async (ctx, { actor, params, body }) => ({
    checklist_id: await replaceChecklist(ctx, actor, params.id, body),
  })),

  route(contract.listChecklistTemplates, async (ctx, { actor }) => ({
    checklist: await templateList(ctx, actor),
  })),

  route(contract.checklistTemplateDetail, (ctx, { params }) =>
    templateInFull(ctx, params.id),
  ),

  route(contract.createChecklistTemplate, async (ctx, { actor, body }) =>
    templateInFull(ctx, await createTemplate(ctx, actor, body)),
  ),

  route(
    contract.updateChecklistTemplate,
    async (ctx, { actor, params, body }) => {
      await updateTemplate(ctx, actor, params.id, body);
      return templateInFull(ctx, params.id);
    },
  ),

  route(contract.deleteChecklistTemplate, (ctx, { actor, params }) =>
    done(deleteTemplate(ctx, actor, params.id)),
  ),

  route(contract.setDefaultChecklist, (ctx, { actor, params, body }) =>
    done(setDefault(ctx, actor, params.id, body.asset_type)),
  ),

  route(contract.exportChecklistTemplate, async (ctx, call) => {
    const { actor, params, query, reply } = call;
    const bytes = await exportTemplate(
      ctx,
      params.id,
      query.format,
      actor.language,
    );
    return sendSpreadsheet(reply, "ronda-checklist", query.format, bytes);
  }),
];
