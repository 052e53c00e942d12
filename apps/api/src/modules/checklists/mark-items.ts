import type {
  InputOf,
  markChecklist,
  noteChecklistItem,
} from "@ronda/contract";
import { and, eq, ne } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, invalid } from "../../platform/errors";
import { requireAction } from "../programs/program-records";
import { lockChecklist } from "./checklist-records";
import {
  checklistMarks as marks,
  checklists,
  type ChecklistRecord,
} from "./checklists.table";

const target = [marks.checklistId, marks.number];

/** An item that already has the status keeps the name of whoever gave it. */
export function markItems(
  ctx: Context,
  actor: Actor,
  id: string,
  { items, status }: InputOf<typeof markChecklist>["body"],
) {
  return ctx.db.transaction(async () => {
    const { checklist } = await lockToMark(ctx, actor, id);
    if (Math.max(...items) > checklist.itemCount) throw noSuchItem("items");
    const isMarked = status !== "to_do";
    const set = {
      status,
      markedBy: isMarked ? actor.id : null,
      markedAt: isMarked ? ctx.now() : null,
    };
    await ctx.db
      .insert(marks)
      .values(
        [...new Set(items)].map((number) => ({
          ...set,
          checklistId: id,
          number,
        })),
      )
      .onConflictDoUpdate({ target, set, setWhere: ne(marks.status, status) });
    return announceChange(ctx, checklist);
  });
}

export function writeNote(
  ctx: Context,
  actor: Actor,
  id: string,
  { item, note, previous_note }: InputOf<typeof noteChecklistItem>["body"],
) {
  return ctx.db.transaction(async () => {
    const { checklist } = await lockToMark(ctx, actor, id);
    if (item > checklist.itemCount) throw noSuchItem("item");
    const [mark] = await ctx.db.select().from(marks).where(isMark(id, item));
    const current = mark?.note ?? "";
    if (note === current) return { revision: checklist.revision };
    if (previous_note !== current)
      throw conflict("note_changed", TEXTS.noteChanged, { note: current });

    const set = { note, notedBy: note ? actor.id : null };
    await ctx.db
      .insert(marks)
      .values({ ...set, checklistId: id, number: item })
      .onConflictDoUpdate({ target, set });
    return announceChange(ctx, checklist);
  });
}

export async function lockToMark(ctx: Context, actor: Actor, id: string) {
  const found = await lockChecklist(ctx, actor, id);
  if (found.program.status !== "open")
    throw conflict("not_open", TEXTS.notOpen);
  requireAction(actor, found.program, "mark_checklist");
  return found;
}

export const isMark = (checklistId: string, number: number) =>
  and(eq(marks.checklistId, checklistId), eq(marks.number, number));

export const noSuchItem = (field: string) => invalid(field, TEXTS.noSuchItem);

async function announceChange(ctx: Context, checklist: ChecklistRecord) {
  const revision = checklist.revision + 1;
  await ctx.db
    .update(checklists)
    .set({ revision })
    .where(eq(checklists.id, checklist.id));
  await ctx.signals.send("checklist_changed", [checklist.programId]);
  return { revision };
}

const TEXTS = {
  notOpen: {
    en: "This assessment is not open, so its checklists cannot be changed.",
    id: "Asesmen ini tidak sedang dibuka, jadi checklist-nya tidak dapat diubah.",
  },
  noSuchItem: {
    en: "This checklist has no such item.",
    id: "Butir itu tidak ada di checklist ini.",
  },
  noteChanged: {
    en: "Someone changed this note while you were writing.",
    id: "Ada yang mengubah catatan ini selagi Anda menulis.",
  },
};
