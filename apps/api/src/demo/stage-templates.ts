import { addTemplate } from "../modules/report-templates/manage-templates";
import type { Stage } from "./stage";

/** As an admin begins: with a copy of the default. */
export function stageTemplates(stage: Stage): void {
  stage.at(40, async (ctx) => {
    const file = await ctx.printer.defaultTemplate("id");
    await addTemplate(
      ctx,
      stage.actor("admin"),
      "Laporan untuk auditor (Indonesia)",
      file,
    );
  });
}
