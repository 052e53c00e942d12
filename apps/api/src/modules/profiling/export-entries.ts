import type {
  exportProfilingEntries,
  InputOf,
  ProfilingEntry,
} from "@ronda/contract";
import {
  PROFILING_KIND_LABELS,
  PROFILING_LIMITS,
  PROFILING_STATUS_LABELS,
  SEVERITY_LABELS,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { column, timeColumn } from "../../platform/spreadsheet/columns";
import {
  SPREADSHEET_WRITERS,
  type SheetColumn,
} from "../../platform/spreadsheet/write-spreadsheet";
import { findProgram } from "../programs/program-records";
import { pageOfEntries } from "./entries.queries";
import { requireProfiling } from "./profiling.policy";
import { ENTRIES } from "./report-entries";

// prettier-ignore
const COLUMNS: SheetColumn<ProfilingEntry>[] = [
  column("Kind", "Jenis", 20, (row, language) => PROFILING_KIND_LABELS[row.kind][language]),
  column("Value", "Nilai", 50, (row) => row.value),
  column("Masked secret", "Rahasia tersamar", 18, (row) => row.masked_secret),
  column("Risk", "Risiko", 14, (row, language) => SEVERITY_LABELS[row.risk][language]),
  column("Source", "Sumber", 40, (row) => row.source),
  column("Notes", "Catatan", 60, (row) => row.notes),
  column("Status", "Status", 12, (row, language) => PROFILING_STATUS_LABELS[row.status][language]),
  timeColumn("Reported", "Dilaporkan", (row) => row.created_at),
];

export async function exportEntries(
  ctx: Context,
  actor: Actor,
  programId: string,
  query: InputOf<typeof exportProfilingEntries>["query"],
): Promise<Buffer> {
  const program = await findProgram(ctx, actor, programId);
  requireProfiling(actor, program, "export");
  const all = { ...query, page: 1, limit: PROFILING_LIMITS.entries };
  const { entry: rows } = await pageOfEntries(ctx, actor, program, all);
  const bytes = await SPREADSHEET_WRITERS[query.format]({
    name: { en: "Exposure", id: "Paparan" },
    language: actor.language,
    columns: COLUMNS,
    batches: [rows],
  });
  await audit(ctx, actor, {
    action: "program.profiling_exported",
    subjectId: programId,
    // An admin's count would tell the company of entries that it cannot see.
    companyId: actor.companyId,
    details: { changes: [describeChange(ENTRIES, rows.length)] },
  });
  return bytes;
}
