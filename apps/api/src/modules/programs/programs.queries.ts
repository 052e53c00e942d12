import type {
  InputOf,
  listPrograms,
  Program,
  ProgramRow,
  ResponseOf,
} from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { companies, users } from "../accounts/accounts.table";
import { tallyByProgram } from "../findings/findings.counts";
import { NO_FUNDS, programFunds } from "../ledger/ledger.queries";
import {
  findProgram,
  scopesOf,
  selectPrograms,
  type ProgramRecord,
} from "./program-records";
import { mayReadTerms } from "./programs.policy";
import { presentProgramRow } from "./programs.presenter";
import { programMembers, programs, programVersions } from "./programs.table";

export async function programList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listPrograms>["query"],
): Promise<ResponseOf<typeof listPrograms>> {
  const { q, search } = query;
  const chosen = and(
    oneOf(programs.type, q.type),
    oneOf(programs.status, q.status),
    oneOf(programs.isPrivate, q.is_private),
    oneOf(programs.companyId, q.company),
    oneOf(programMembers.status, q.membership),
    matching(
      search,
      programVersions.name,
      companies.name,
      ...(mayReadTerms(actor) ? [programVersions.about] : []),
    ),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectPrograms(ctx, actor, chosen).$dynamic(),
    unique: programs.id,
    sorts: {
      id: programs.id,
      created_at: programs.createdAt,
      name: programVersions.name,
      company_name: companies.name,
      base_price: programVersions.basePrice,
    },
  });
  return { ...facts, bugbountyprogram: await rowsOf(ctx, actor, rows) };
}

export async function programInFull(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<Program> {
  const program = await findProgram(ctx, actor, id);
  const row = single(await rowsOf(ctx, actor, [program]));
  const version = single(
    await ctx.db
      .select()
      .from(programVersions)
      .where(eq(programVersions.id, program.versionId)),
  );
  return {
    ...row,
    version: program.version,
    report_number: program.reference,
    methodology: mayReadTerms(actor) ? version.methodology : null,
    started_at: program.startedAt?.toISOString() ?? null,
    duration_in_days: program.durationInDays,
    duration_in_hours: program.durationInHours,
    policy: mayReadTerms(actor) ? version.policy : null,
    scope: mayReadTerms(actor) ? version.scopeNotes : null,
    assets: row.scopes,
    member: await membersOf(ctx, actor, id),
  };
}

async function rowsOf(
  ctx: Context,
  actor: Actor,
  records: ProgramRecord[],
): Promise<ProgramRow[]> {
  const ids = records.map(({ id }) => id);
  const scopes = await scopesOf(
    ctx,
    records.map(({ versionId }) => versionId),
  );
  const funds = await programFunds(ctx, ids);
  const tallies = await tallyByProgram(ctx, actor, ids);
  return records.map((program) =>
    presentProgramRow(actor, program, {
      scopes: scopes.filter(({ versionId }) => versionId === program.versionId),
      funds: funds.get(program.id) ?? NO_FUNDS,
      findings: tallies.find(({ programId }) => programId === program.id),
    }),
  );
}

function membersOf(ctx: Context, actor: Actor, programId: string) {
  return ctx.db
    .select({
      user_id: users.id,
      full_name: users.fullName,
      status: programMembers.status,
    })
    .from(programMembers)
    .innerJoin(users, eq(users.id, programMembers.userId))
    .where(
      and(
        eq(programMembers.programId, programId),
        actor.role === "guardian" ? eq(users.id, actor.id) : undefined,
      ),
    )
    .orderBy(users.fullName);
}
