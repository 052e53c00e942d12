import type { Language } from "@ronda/domain";
import type { Context } from "../../platform/context";
import type { ProgramRecord } from "../programs/program-records";
import { checklistsOf, marksOf } from "./checklist-records";
import { presentItems } from "./checklists.presenter";

/** Every target's items, in the scope's order, for a caller who may read them. */
export async function reportChecklists(
  ctx: Context,
  program: ProgramRecord,
  language: Language,
) {
  const rows = await checklistsOf(ctx, program);
  const marks = await marksOf(
    ctx,
    rows.map(({ checklist }) => checklist.id),
  );
  return rows.map(({ checklist, target }) => ({
    target: {
      _id: target.assetId,
      name: target.name,
      asset_type: target.assetType,
    },
    items: presentItems(checklist, marks, language),
  }));
}
