import type { ProfilingEntryInput } from "@ronda/contract";
import { ADMIN_ROLES, PROFILING_LIMITS as LIMITS } from "@ronda/domain";
import { eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { lockProgram } from "../programs/program-records";
import { announceEntries } from "./announce-entries";
import { findEntries, presentEntries } from "./entry-records";
import { maskedEntries } from "./masked-entries";
import { requireProfiling } from "./profiling.policy";
import { profilingEntries as entries } from "./profiling.table";

export const ENTRIES = { en: "Entries", id: "Entri" };

export function reportEntries(
  ctx: Context,
  actor: Actor,
  programId: string,
  input: ProfilingEntryInput,
) {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    requireProfiling(actor, program, "report");
    const origin = { programId, reporterId: actor.id, createdAt: ctx.now() };
    const rows = maskedEntries(input).map((columns) => ({
      ...columns,
      ...origin,
      id: crypto.randomUUID(),
    }));
    const added = await ctx.db
      .insert(entries)
      .values(rows)
      .onConflictDoNothing()
      .returning({ id: entries.id });
    const ids = added.map(({ id }) => id);

    if (ids.length) {
      await requireRoom(ctx, programId);
      // With no company, which is told of an entry only once it is accepted.
      await audit(ctx, actor, {
        action: "program.entry_reported",
        subjectId: programId,
        details: { changes: [describeChange(ENTRIES, ids.length)] },
      });
      const admins = inArray(users.role, [...ADMIN_ROLES]);
      await announceEntries(ctx, programId, "entry_reported", admins);
    }
    const records = await findEntries(ctx, actor, program, ids);
    return {
      entry: presentEntries(actor, program, records),
      repeats: rows.flatMap(({ id, value }) => (ids.includes(id) ? [] : value)),
    };
  });
}

async function requireRoom(ctx: Context, programId: string): Promise<void> {
  const count = await ctx.db.$count(entries, eq(entries.programId, programId));
  if (count <= LIMITS.entries) return;
  throw conflict("too_many", {
    en: `A program holds up to ${LIMITS.entries.toLocaleString("en")} entries.`,
    id: `Satu program memuat paling banyak ${LIMITS.entries.toLocaleString("id")} entri.`,
  });
}
