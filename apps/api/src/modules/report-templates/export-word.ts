import {
  DEFAULT_TEMPLATE,
  type generateReport,
  type InputOf,
} from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { certificateFor } from "../certificates/certificate-records";
import { findProgram, requireAction } from "../programs/program-records";
import { assembleReport } from "../reports/assemble-report";
import { auditExport } from "../reports/export-report";
import { loadPictures } from "../reports/report-pictures";
import { listTemplates, storedTemplate } from "./report-templates.queries";

export async function exportWord(
  ctx: Context,
  actor: Actor,
  { params, body }: InputOf<typeof generateReport>,
) {
  const {
    url,
    certificate_id,
    form,
    rejected,
    language = actor.language,
  } = body;
  const program = await findProgram(ctx, actor, params.id);
  requireAction(actor, program, "export_word");
  const template = await templateAt(ctx, actor, url);
  const certificate = certificate_id
    ? await certificateFor(ctx, program.id, certificate_id)
    : undefined;

  const [report] = await Promise.all([
    assembleReport(ctx, actor, program, { language, rejected }),
    ctx.printer.prepareWord(),
  ]);
  const pictures = await loadPictures(ctx, report);
  const bytes = await ctx.printer.reportWord({
    report,
    pictures,
    template,
    certificate,
    form,
  });
  await auditExport(ctx, actor, program);
  return bytes;
}

/** Undefined for the default. The url is only ever compared. */
async function templateAt(ctx: Context, actor: Actor, url: string) {
  const listed = await listTemplates(ctx, actor.language);
  const id = listed.find((template) => template.url === url)?._id;
  if (!id) {
    throw invalid("url", {
      en: "There is no such template. Choose one from the list.",
      id: "Templat ini tidak ada. Pilih salah satu dari daftar.",
    });
  }
  return id === DEFAULT_TEMPLATE
    ? undefined
    : (await storedTemplate(ctx, id)).bytes;
}
