import type { companyCredit, InputOf, ResponseOf } from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { sumWhere } from "../../platform/database/aggregates";
import { single } from "../../platform/database/db";
import { matching, NOTHING, pageOf } from "../../platform/database/lists";
import { findCompany } from "../companies/company-records";
import { versionInForce } from "../programs/program-records";
import { programs, programVersions } from "../programs/programs.table";
import { creditEntries as entries } from "./credit.table";

/** A company's balance, and the days that one of its programs has used. */
export async function creditOf(
  ctx: Context,
  companyId: string,
  programId?: string,
) {
  const { balance, its } = single(
    await ctx.db
      .select({
        balance: sumWhere(entries.days),
        its: sumWhere(
          entries.days,
          programId ? eq(entries.programId, programId) : NOTHING,
        ),
      })
      .from(entries)
      .where(eq(entries.companyId, companyId)),
  );
  return { balance, drawn: 0 - its };
}

export async function creditHistory(
  ctx: Context,
  actor: Actor,
  { params, query }: InputOf<typeof companyCredit>,
): Promise<ResponseOf<typeof companyCredit>> {
  const { id } = await findCompany(ctx, actor, params.id);
  const select = ctx.db
    .select({
      entry: entries,
      program: { _id: programs.id, type: programs.type },
      name: programVersions.name,
    })
    .from(entries)
    .leftJoin(programs, eq(programs.id, entries.programId))
    .leftJoin(programVersions, versionInForce)
    .where(
      and(
        eq(entries.companyId, id),
        matching(query.search, entries.note, programVersions.name),
      ),
    );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: select.$dynamic(),
    sorts: { id: entries.id, created_at: entries.createdAt },
    unique: entries.sequence,
  });
  return {
    ...facts,
    balance: (await creditOf(ctx, id)).balance,
    entry: rows.map(({ entry, program, name }) => ({
      _id: entry.id,
      kind: entry.kind,
      days: entry.days,
      program: program && { ...program, name: name ?? "" },
      note: entry.note,
      created_at: entry.createdAt.toISOString(),
    })),
    allowed_actions: allowedOf({ grant: isAdmin(actor.role) }),
  };
}
