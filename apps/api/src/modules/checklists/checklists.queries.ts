import type { AssetChecklist, Checklist, ChecklistRow } from "@ronda/contract";
import { countStatuses, eitherLanguage } from "@ronda/domain";
import { and, eq, inArray, ne, sql } from "drizzle-orm";
import type { Actor, Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import {
  findProgram,
  requireAction,
  type ProgramRecord,
} from "../programs/program-records";
import { programScopes as scopes } from "../programs/programs.table";
import {
  checklistsOf,
  isTargetOf,
  marksOf,
  readsChecklists,
} from "./checklist-records";
import { presentItems } from "./checklists.presenter";
import {
  checklistMarks as marks,
  checklists,
  type MarkRecord,
} from "./checklists.table";
import { reportChecklists } from "./report-checklists";

export async function checklistList(
  ctx: Context,
  actor: Actor,
  programId: string,
): Promise<ChecklistRow[]> {
  const program = await findProgram(ctx, actor, programId);
  requireAction(actor, program, "read_checklist");
  const isMarked = and(
    eq(marks.checklistId, checklists.id),
    ne(marks.status, "to_do"),
  );
  const rows = await ctx.db
    .select({
      id: checklists.id,
      name: checklists.name,
      itemCount: checklists.itemCount,
      target: scopes,
      statuses: sql<
        string[]
      >`array(select ${marks.status} from ${marks} where ${isMarked})`,
    })
    .from(checklists)
    .innerJoin(scopes, isTargetOf(program))
    .orderBy(scopes.position);

  return rows.map(({ id, name, itemCount, target, statuses }) => ({
    _id: id,
    name: eitherLanguage(name, actor.language),
    asset_id: target.assetId,
    asset_name: target.name,
    asset_type: target.assetType,
    counts: countStatuses((status) =>
      status === "to_do"
        ? itemCount - statuses.length
        : statuses.filter((one) => one === status).length,
    ),
  }));
}

export async function checklistInFull(
  ctx: Context,
  actor: Actor,
  programId: string,
  assetId?: string,
): Promise<Checklist> {
  const program = await findProgram(ctx, actor, programId);
  requireAction(actor, program, "read_checklist");
  const isIt = assetId ? eq(checklists.assetId, assetId) : undefined;
  const [found] = await checklistsOf(ctx, program, isIt).limit(1);
  if (!found) throw notFound();
  const { checklist } = found;
  const given = await marksOf(ctx, [checklist.id]);
  const nameOf = await namesIn(ctx, given);
  const started = await startedFindings(ctx, actor, given);

  const items = presentItems(checklist, given, actor.language).map((item) => {
    const mark = given.find(({ number }) => number === item.number);
    return {
      ...item,
      marked_by: nameOf(mark?.markedBy),
      marked_at: mark?.markedAt?.toISOString() ?? null,
      noted_by: nameOf(mark?.notedBy),
      findings: started.filter(({ _id }) => mark?.findingIds.includes(_id)),
    };
  });
  return { _id: checklist.id, revision: checklist.revision, items };
}

export async function assetChecklists(
  ctx: Context,
  viewer: Viewer,
  program: ProgramRecord,
): Promise<AssetChecklist[]> {
  if (!viewer || !readsChecklists(viewer, program)) return [];
  const all = await reportChecklists(ctx, program, viewer.language);
  return all.map(({ target, items }) => ({ asset_id: target._id, items }));
}

/** The findings of these marks that the actor may read, oldest first. */
export function startedFindings(
  ctx: Context,
  actor: Actor,
  given: MarkRecord[],
) {
  const ids = given.flatMap(({ findingIds }) => findingIds);
  return ctx.db
    .select({
      _id: findings.id,
      reference: findings.reference,
      status: findings.status,
    })
    .from(findings)
    .where(and(inArray(findings.id, ids), visibleFindings(actor)))
    .orderBy(findings.createdAt);
}

async function namesIn(ctx: Context, given: MarkRecord[]) {
  const ids = given.flatMap(({ markedBy, notedBy }) => [markedBy, notedBy]);
  const people = await ctx.db
    .select({ id: users.id, name: users.fullName })
    .from(users)
    .where(inArray(users.id, [...new Set(ids.filter((id) => id !== null))]));
  return (id?: string | null) =>
    people.find((person) => person.id === id)?.name ?? null;
}
