import type { ProgramAction } from "@ronda/contract";
import { and, eq, getTableColumns, inArray, sql, type SQL } from "drizzle-orm";
import type { Actor, Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { NOTHING } from "../../platform/database/lists";
import { forbidden, notFound } from "../../platform/errors";
import { companies, users } from "../accounts/accounts.table";
import { quotes } from "../engagements/engagements.table";
import {
  confidentialityAcceptances as acceptances,
  programMembers,
} from "../members/members.table";
import { changedAt, newsAt } from "./program-news";
import { allowedProgramActions, visiblePrograms } from "./programs.policy";
import {
  programFollowers as followers,
  programs,
  programScopes,
  programVersions as versions,
} from "./programs.table";

export const isQuoted = sql<boolean>`exists (select from ${quotes} where ${eq(quotes.programId, programs.id)})`;

/** The programs that the viewer may see, each as its version in force has it. */
export function selectPrograms(ctx: Context, viewer: Viewer, condition?: SQL) {
  const guardianId = viewer?.role === "guardian" ? viewer.id : null;
  const theirs = (table: typeof programMembers | typeof followers) =>
    guardianId
      ? and(eq(table.programId, programs.id), eq(table.userId, guardianId))
      : NOTHING;

  return ctx.db
    .select({
      ...getTableColumns(programs),
      versionId: versions.id,
      name: versions.name,
      about: versions.about,
      basePrice: versions.basePrice,
      triageBy: versions.triageBy,
      acceptsAnonymous: versions.acceptsAnonymous,
      companyName: companies.name,
      companyBadge: companies.badge,
      logo: companies.logo,
      isQuoted,
      changedAt,
      news: newsAt(ctx.now()),
      membership: programMembers.status,
      isFollowing: followers.isFollowing,
      lacksKyc: (guardianId ? lacksKyc(guardianId) : NOTHING) as SQL<boolean>,
      lacksAcceptance: (guardianId
        ? lacksAcceptance(guardianId)
        : NOTHING) as SQL<boolean>,
    })
    .from(programs)
    .innerJoin(companies, eq(companies.id, programs.companyId))
    .innerJoin(versions, versionInForce)
    .leftJoin(programMembers, theirs(programMembers))
    .leftJoin(followers, theirs(followers))
    .where(and(visiblePrograms(viewer), condition));
}

/** A condition on versions. */
export function lacksKyc(guardianId: string) {
  return sql`(${versions.requiresKyc} and not (select ${users.isKycVerified} from ${users} where ${eq(users.id, guardianId)}))`;
}

function lacksAcceptance(guardianId: string) {
  const isTheirs = and(
    eq(acceptances.userId, guardianId),
    eq(acceptances.programId, programs.id),
    eq(acceptances.digest, versions.confidentialityDigest),
  );
  return sql`(${versions.confidentialityDigest} is not null and not exists (select from ${acceptances} where ${isTheirs}))`;
}

export const versionInForce = and(
  eq(versions.programId, programs.id),
  eq(versions.number, programs.version),
);

export type ProgramRecord = Awaited<ReturnType<typeof selectPrograms>>[number];

export async function findProgram(
  ctx: Context,
  viewer: Viewer,
  id: string,
): Promise<ProgramRecord> {
  const [program] = await selectPrograms(ctx, viewer, eq(programs.id, id));
  if (!program) throw notFound();
  return program;
}

/** Waits for whoever else is changing the program, then reads what they left. */
export async function lockProgram(ctx: Context, actor: Actor, id: string) {
  await ctx.db
    .select({ id: programs.id })
    .from(programs)
    .where(and(eq(programs.id, id), visiblePrograms(actor)))
    .for("no key update");
  return findProgram(ctx, actor, id);
}

export function requireAction(
  actor: Actor,
  program: ProgramRecord,
  action: ProgramAction,
): ProgramRecord {
  if (allowedProgramActions(actor, program).includes(action)) return program;
  throw forbidden();
}

export async function versionById(ctx: Context, id: string) {
  return single(
    await ctx.db.select().from(versions).where(eq(versions.id, id)),
  );
}

export function scopesOf(ctx: Context, versionIds: string[]) {
  return ctx.db
    .select()
    .from(programScopes)
    .where(inArray(programScopes.versionId, versionIds))
    .orderBy(programScopes.position);
}
