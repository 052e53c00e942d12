import type { TemplateGroup } from "@ronda/contract";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Actor, Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import {
  lockProgram,
  selectPrograms,
  type ProgramRecord,
} from "../programs/program-records";
import { allowedProgramActions } from "../programs/programs.policy";
import { programs, programScopes as scopes } from "../programs/programs.table";
import { checklistMarks, checklists } from "./checklists.table";

/** The one rule for who reads a visible program's checklists. */
export const readsChecklists = (viewer: Viewer, program: ProgramRecord) =>
  allowedProgramActions(viewer, program).includes("read_checklist");

export async function followsChecklists(
  ctx: Context,
  actor: Actor,
  programId: string,
) {
  const [program] = await selectPrograms(
    ctx,
    actor,
    eq(programs.id, programId),
  );
  return !!program && readsChecklists(actor, program);
}

/** Joins a checklist to its target, while that is in the program's scope. */
export const isTargetOf = (program: ProgramRecord) =>
  and(
    eq(checklists.programId, program.id),
    eq(scopes.versionId, program.versionId),
    eq(scopes.assetId, checklists.assetId),
  );

export function checklistsOf(
  ctx: Context,
  program: ProgramRecord,
  condition?: SQL,
) {
  return ctx.db
    .select({ checklist: checklists, target: scopes })
    .from(checklists)
    .innerJoin(scopes, isTargetOf(program))
    .where(condition)
    .orderBy(scopes.position);
}

/** Takes the program's lock, so that no mark slips in as the engagement ends. */
export async function lockChecklist(ctx: Context, actor: Actor, id: string) {
  const [owner] = await ctx.db
    .select({ programId: checklists.programId })
    .from(checklists)
    .where(eq(checklists.id, id));
  if (!owner) throw notFound();
  const program = await lockProgram(ctx, actor, owner.programId);
  const [found] = await checklistsOf(ctx, program, eq(checklists.id, id));
  if (!found || !readsChecklists(actor, program)) throw notFound();
  return { ...found, program };
}

export function marksOf(ctx: Context, checklistIds: string[]) {
  return ctx.db
    .select()
    .from(checklistMarks)
    .where(inArray(checklistMarks.checklistId, checklistIds));
}

/** In order, each with its group and its number. */
export function itemsOf({ groups }: { groups: TemplateGroup[] }) {
  return groups
    .flatMap(({ name: grouping, items }, index) =>
      items.map((item) => ({ ...item, grouping, groupingIndex: index + 1 })),
    )
    .map((item, index) => ({ ...item, number: index + 1 }));
}
