import { and, eq, getTableColumns, inArray, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { companies } from "../accounts/accounts.table";
import { visiblePrograms } from "./programs.policy";
import {
  programMembers,
  programs,
  programScopes,
  programVersions,
} from "./programs.table";

/** The programs that the actor may see, each as its version in force has it. */
export function selectPrograms(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      ...getTableColumns(programs),
      versionId: programVersions.id,
      name: programVersions.name,
      about: programVersions.about,
      basePrice: programVersions.basePrice,
      companyName: companies.name,
      companyBadge: companies.badge,
      logo: companies.logo,
      membership: programMembers.status,
    })
    .from(programs)
    .innerJoin(companies, eq(companies.id, programs.companyId))
    .innerJoin(programVersions, versionInForce)
    .leftJoin(
      programMembers,
      and(
        eq(programMembers.programId, programs.id),
        eq(programMembers.userId, actor.id),
      ),
    )
    .where(and(visiblePrograms(actor), condition));
}

export const versionInForce = and(
  eq(programVersions.programId, programs.id),
  eq(programVersions.number, programs.version),
);

export type ProgramRecord = Awaited<ReturnType<typeof selectPrograms>>[number];

export async function findProgram(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<ProgramRecord> {
  const [program] = await selectPrograms(ctx, actor, eq(programs.id, id));
  if (!program) throw notFound();
  return program;
}

export function scopesOf(ctx: Context, versionIds: string[]) {
  return ctx.db
    .select()
    .from(programScopes)
    .where(inArray(programScopes.versionId, versionIds))
    .orderBy(programScopes.position);
}
