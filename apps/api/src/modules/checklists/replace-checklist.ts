import type { InputOf, replaceChecklist as call } from "@ronda/contract";
import { eitherLanguage } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict } from "../../platform/errors";
import { requireAction } from "../programs/program-records";
import { itemsOf, lockChecklist, marksOf } from "./checklist-records";
import {
  checklistMarks,
  checklists,
  type MarkRecord,
} from "./checklists.table";
import { findTemplate, nameFact } from "./templates.queries";

type Items = ReturnType<typeof itemsOf>;

/** Resolves to a new id, so that a mark meant for the old items cannot land on these. */
export function replaceChecklist(
  ctx: Context,
  actor: Actor,
  id: string,
  { template: templateId, discard }: InputOf<typeof call>["body"],
): Promise<string> {
  return ctx.db.transaction(async () => {
    const { checklist, program, target } = await lockChecklist(ctx, actor, id);
    if (program.status === "close") throw conflict("closed", TEXTS.closed);
    requireAction(actor, program, "manage_checklist");
    const { name, groups, itemCount } = await findTemplate(ctx, templateId);

    const marks = (await marksOf(ctx, [id])).filter(holdsWork);
    const kept = carryOver(marks, itemsOf(checklist), itemsOf({ groups }));
    const lost = marks.length - kept.length;
    if (lost > discard)
      throw conflict("marks_lost", TEXTS.lost(lost), { lost });

    const { programId, assetId } = checklist;
    await ctx.db.delete(checklists).where(eq(checklists.id, id));
    const { checklistId } = single(
      await ctx.db
        .insert(checklists)
        .values({ programId, assetId, name, groups, itemCount })
        .returning({ checklistId: checklists.id }),
    );
    if (kept.length) {
      await ctx.db
        .insert(checklistMarks)
        .values(kept.map((mark) => ({ ...mark, checklistId })));
    }

    await audit(ctx, actor, {
      action: "program.checklist_changed",
      subjectId: programId,
      companyId: program.companyId,
      details: {
        changes: [
          describeChange(TEXTS.target, target.name),
          nameFact(name),
          describeChange(TEXTS.discarded, lost),
        ],
      },
    });
    await ctx.signals.send("checklist_changed", [programId]);
    return checklistId;
  });
}

const holdsWork = ({ status, note, findingIds }: MarkRecord) =>
  status !== "to_do" || note !== "" || findingIds.length > 0;

/** An id alone is not enough: two checklists may both number their items from 1. */
const keyOf = ({ default_id, name }: Items[number]) =>
  `${default_id}\n${eitherLanguage(name, "en")}`;

/** Of items that are alike, the first's mark goes to the first, and so on. */
function carryOver(marks: MarkRecord[], before: Items, after: Items) {
  const free = [...after];
  return before.flatMap((item) => {
    const index = free.findIndex((other) => keyOf(other) === keyOf(item));
    const [heir] = index < 0 ? [] : free.splice(index, 1);
    const mark = marks.find(({ number }) => number === item.number);
    return heir && mark ? { ...mark, number: heir.number } : [];
  });
}

const TEXTS = {
  target: { en: "Target", id: "Target" },
  discarded: { en: "Marks discarded", id: "Tanda yang dibuang" },
  closed: {
    en: "This assessment has ended, so its checklists stay as they are.",
    id: "Asesmen ini sudah berakhir, jadi checklist-nya tidak dapat diganti.",
  },
  lost: (count: number) => ({
    en: `That checklist lacks ${count} of the items that the team has worked on. Their marks, notes and links to findings would be lost.`,
    id: `${count} butir yang sudah dikerjakan tim tidak ada di checklist itu. Tanda, catatan, dan tautan temuannya akan hilang.`,
  }),
};
