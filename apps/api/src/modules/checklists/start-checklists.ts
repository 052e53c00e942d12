import { hasChecklist, PROGRAM_TYPES } from "@ronda/domain";
import { and, eq, inArray, notExists, sql, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { versionInForce } from "../programs/program-records";
import {
  programs,
  programScopes as scopes,
  programVersions as versions,
} from "../programs/programs.table";
import {
  checklistDefaults as defaults,
  checklists,
  checklistTemplates as templates,
} from "./checklists.table";

/** Call it as an engagement opens, and after each later version. */
export async function startChecklists(ctx: Context, programId: string) {
  await copyDefaults(ctx, eq(programs.id, programId));
  await ctx.signals.send("checklist_changed", [programId]);
}

/** In the programs that meet `condition`, each target with no checklist gets its type's default. */
export async function copyDefaults(ctx: Context, condition: SQL) {
  const itsOwn = ctx.db
    .select({ id: checklists.id })
    .from(checklists)
    .where(
      and(
        eq(checklists.programId, programs.id),
        eq(checklists.assetId, scopes.assetId),
      ),
    );
  const copies = ctx.db
    .select({
      id: sql`gen_random_uuid()`.as("id"),
      programId: programs.id,
      assetId: scopes.assetId,
      name: templates.name,
      groups: templates.groups,
      itemCount: templates.itemCount,
      revision: sql`0`.as("revision"),
    })
    .from(programs)
    .innerJoin(versions, versionInForce)
    .innerJoin(scopes, eq(scopes.versionId, versions.id))
    .innerJoin(defaults, eq(defaults.assetType, scopes.assetType))
    .innerJoin(templates, eq(templates.id, defaults.templateId))
    .where(
      and(
        inArray(programs.type, PROGRAM_TYPES.filter(hasChecklist)),
        notExists(itsOwn),
        condition,
      ),
    );
  await ctx.db.insert(checklists).select(copies).onConflictDoNothing();
}
