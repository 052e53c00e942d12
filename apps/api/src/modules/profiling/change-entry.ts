import type { ProfilingEntryInput } from "@ronda/contract";
import { and, eq, ne } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import {
  conflict,
  forbidden,
  invalid,
  notFound,
  taken,
} from "../../platform/errors";
import { lockProgram } from "../programs/program-records";
import { findEntries, presentEntries } from "./entry-records";
import { maskedEntries } from "./masked-entries";
import { allowedEntryActions, profilingActions } from "./profiling.policy";
import { profilingEntries as entries } from "./profiling.table";

export function editEntry(
  ctx: Context,
  actor: Actor,
  id: string,
  input: ProfilingEntryInput,
) {
  return ctx.db.transaction(async () => {
    const { program, entry } = await lockEntry(ctx, actor, id, "edit");
    const [columns, another] = maskedEntries(input);
    if (!columns || another) throw invalid("value", ONLY_ONE);
    const isRepeated = and(
      eq(entries.programId, program.id),
      eq(entries.key, columns.key),
      ne(entries.status, "rejected"),
      ne(entries.id, id),
    );
    if (await ctx.db.$count(entries, isRepeated)) throw taken("value", REPEAT);

    const kept = columns.kind === entry.kind ? entry.maskedSecret : null;
    await ctx.db
      .update(entries)
      .set({
        ...columns,
        maskedSecret: columns.maskedSecret ?? kept,
        revision: entry.revision + 1,
      })
      .where(eq(entries.id, id));
    const subjectId = program.id;
    await audit(ctx, actor, { action: "program.entry_edited", subjectId });
    const edited = await findEntries(ctx, actor, program, [id]);
    return single(presentEntries(actor, program, edited));
  });
}

export function withdrawEntry(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const { program } = await lockEntry(ctx, actor, id, "withdraw");
    await ctx.db.delete(entries).where(eq(entries.id, id));
    const subjectId = program.id;
    await audit(ctx, actor, { action: "program.entry_withdrawn", subjectId });
  });
}

async function lockEntry(
  ctx: Context,
  actor: Actor,
  id: string,
  action: "edit" | "withdraw",
) {
  const [place] = await ctx.db
    .select({ programId: entries.programId })
    .from(entries)
    .where(eq(entries.id, id));
  if (!place) throw notFound();
  const program = await lockProgram(ctx, actor, place.programId);
  const actions = profilingActions(actor, program);
  if (!actions.includes("read_entries")) throw notFound();

  const entry = single(await findEntries(ctx, actor, program, [id]));
  if (allowedEntryActions(actor, actions, entry).includes(action))
    return { program, entry };
  const isTooLate = entry.reporterId === actor.id && entry.status !== "waiting";
  throw isTooLate ? conflict("reviewed", REVIEWED) : forbidden();
}

const ONLY_ONE = {
  en: "An entry has one value. Report the others as new entries.",
  id: "Satu entri hanya memuat satu nilai. Laporkan sisanya sebagai entri baru.",
};

const REPEAT = {
  en: "This program already has that entry.",
  id: "Entri itu sudah ada di program ini.",
};

const REVIEWED = {
  en: "This entry has been reviewed, and can no longer be changed.",
  id: "Entri ini sudah ditinjau dan tidak dapat diubah lagi.",
};
