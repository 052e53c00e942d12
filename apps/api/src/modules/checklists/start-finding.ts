import { NewFinding } from "@ronda/contract";
import { eitherLanguage } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { createFinding } from "../findings/create-finding";
import { itemsOf } from "./checklist-records";
import { startedFindings } from "./checklists.queries";
import { checklistMarks as marks } from "./checklists.table";
import { isMark, lockToMark, noSuchItem } from "./mark-items";

/** Resolves to the actor's draft for a failed item, which it makes if there is none. */
export function startFinding(
  ctx: Context,
  actor: Actor,
  id: string,
  number: number,
): Promise<string> {
  return ctx.db.transaction(async () => {
    const { checklist } = await lockToMark(ctx, actor, id);
    const item = itemsOf(checklist)[number - 1];
    if (!item) throw noSuchItem("item");
    const [mark] = await ctx.db.select().from(marks).where(isMark(id, number));
    if (mark?.status !== "failed") throw conflict("not_failed", NOT_FAILED);

    const started = await startedFindings(ctx, actor, [mark]);
    const draft = started.find(({ status }) => status === "draft");
    if (draft) return draft._id;

    const findingId = await createFinding(
      ctx,
      actor,
      NewFinding.parse({
        status: "draft",
        program: checklist.programId,
        asset: checklist.assetId,
        title: eitherLanguage(item.name, actor.language),
        weakness: item.weakness,
        content: mark.note || undefined,
      }),
    );
    await ctx.db
      .update(marks)
      .set({ findingIds: [...mark.findingIds, findingId] })
      .where(isMark(id, number));
    return findingId;
  });
}

const NOT_FAILED = {
  en: "Only a failed item starts a finding.",
  id: "Temuan hanya dapat dibuat dari butir yang gagal.",
};
