import type {
  InputOf,
  listProgramVersions,
  programVersionDetail,
  ResponseOf,
} from "@ronda/contract";
import { and, desc, eq, gte, lt, not, or, sql, type SQL } from "drizzle-orm";
import { isInsider, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, pageOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { confidentialityAcceptances as acceptances } from "../members/members.table";
import {
  findProgram,
  lacksKyc,
  requireAction,
  type ProgramRecord,
} from "./program-records";
import { programVersions as versions } from "./programs.table";
import { readTerms } from "./terms";

/**
 * What a program said while it was private stays among its members, and of them
 * those who met that version's requirements, or accepted later terms.
 */
function readableBy(actor: Actor, program: ProgramRecord) {
  if (isInsider(actor)) return undefined;
  if (program.membership !== "accepted") return not(versions.isPrivate);
  const covers = and(
    eq(acceptances.userId, actor.id),
    eq(acceptances.programId, program.id),
    or(
      eq(acceptances.digest, versions.confidentialityDigest),
      gte(acceptances.createdAt, versions.createdAt),
    ),
  );
  const isBound = sql`(${versions.confidentialityDigest} is null or exists (select from ${acceptances} where ${covers}))`;
  return and(isBound, not(lacksKyc(actor.id)));
}

function selectVersions(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  condition?: SQL,
) {
  return ctx.db
    .select({
      _id: versions.id,
      number: versions.number,
      note: versions.note,
      methodology: versions.methodology,
      createdAt: versions.createdAt,
    })
    .from(versions)
    .where(
      and(
        eq(versions.programId, program.id),
        readableBy(actor, program),
        condition,
      ),
    );
}

type Row = Awaited<ReturnType<typeof selectVersions>>[number];

const present = ({ createdAt, ...row }: Row) => ({
  ...row,
  created_at: createdAt.toISOString(),
});

export async function versionList(
  ctx: Context,
  actor: Actor,
  { params, query }: InputOf<typeof listProgramVersions>,
): Promise<ResponseOf<typeof listProgramVersions>> {
  const program = await findProgram(ctx, actor, params.id);
  requireAction(actor, program, "read_versions");
  const chosen = matching(query.search, versions.note);
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectVersions(ctx, actor, program, chosen).$dynamic(),
    sorts: { id: versions.id, number: versions.number },
    unique: versions.number,
  });
  return { ...facts, version: rows.map(present) };
}

export async function versionInFull(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<ResponseOf<typeof programVersionDetail>> {
  const [named] = await ctx.db
    .select({ programId: versions.programId })
    .from(versions)
    .where(eq(versions.id, id));
  if (!named) throw notFound();
  const program = await findProgram(ctx, actor, named.programId);
  requireAction(actor, program, "read_versions");

  const [version] = await selectVersions(
    ctx,
    actor,
    program,
    eq(versions.id, id),
  );
  if (!version) throw notFound();
  const isEarlier = lt(versions.number, version.number);
  const [previous] = await selectVersions(ctx, actor, program, isEarlier)
    .orderBy(desc(versions.number))
    .limit(1);
  return {
    version: {
      ...present(version),
      terms: await readTerms(ctx, id),
      methodology:
        previous && previous.methodology !== version.methodology
          ? { from: previous.methodology ?? "", to: version.methodology ?? "" }
          : null,
      previous: previous ? await readTerms(ctx, previous._id) : null,
    },
  };
}
