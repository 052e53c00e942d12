import {
  MAX_EXPORTED_ROWS,
  type exportVulnerabilities as endpoint,
  type InputOf,
  type Vulnerability,
} from "@ronda/contract";
import { SEVERITY_LABELS, VULNERABILITY_STATUS_LABELS } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { tooLarge } from "../../platform/errors";
import { column, timeColumn } from "../../platform/spreadsheet/columns";
import {
  SPREADSHEET_WRITERS,
  type SheetColumn,
} from "../../platform/spreadsheet/write-spreadsheet";
import { jakartaMidnight } from "../../platform/time";
import { projects } from "../projects/projects.table";
import { pageOfIds, vulnerabilitiesOf } from "./vulnerabilities.queries";
import { vulnerabilities } from "./vulnerabilities.table";
import { itsProject } from "./vulnerability-records";

/** A workbook is built whole in memory, and a CSV a batch at a time. */
const MAX_ROWS = { xlsx: MAX_EXPORTED_ROWS, csv: 100_000 };
const BATCH_SIZE = 500;

const YES = { en: "Yes", id: "Ya" };
const NO = { en: "No", id: "Tidak" };

// prettier-ignore
const COLUMNS: SheetColumn<Vulnerability>[] = [
  column("Title", "Judul", 56, (row) => row.title),
  column("Severity", "Tingkat keparahan", 18, (row, language) => SEVERITY_LABELS[row.severity][language]),
  column("Status", "Status", 18, (row, language) => VULNERABILITY_STATUS_LABELS[row.status][language]),
  column("Project", "Proyek", 28, (row) => row.project.name),
  column("Asset", "Aset", 28, (row) => row.asset),
  column("Port", "Port", 8, (row) => row.port),
  column("Location", "Lokasi", 44, (row) => row.location),
  column("Particulars", "Rincian", 28, (row) => row.particulars),
  column("Package", "Paket", 24, (row) => row.package),
  column("CVE", "CVE", 20, (row) => row.cves.join(", ")),
  column("CWE", "CWE", 12, (row) => row.weakness?.id ?? null),
  column("Tools", "Alat", 20, (row) => row.tools.join(", ")),
  column("Assignee", "Penanggung jawab", 24, (row) => row.assignee?.name ?? null),
  timeColumn("Found", "Ditemukan", (row) => row.created_at),
  timeColumn("Due", "Tenggat", (row) => row.due_at),
  column("Overdue", "Lewat tenggat", 14, (row, language) => (row.is_overdue ? YES : NO)[language]),
  timeColumn("Accepted until", "Diterima hingga", (row) => row.accepted_until && jakartaMidnight(row.accepted_until).toISOString()),
  timeColumn("Closed", "Ditutup", (row) => row.closed_at),
];

export async function exportVulnerabilities(
  ctx: Context,
  actor: Actor,
  { format, ...query }: InputOf<typeof endpoint>["query"],
): Promise<Buffer> {
  const limit = MAX_ROWS[format];
  const { ids, count } = await pageOfIds(ctx, actor, {
    ...query,
    page: 1,
    limit,
  });
  if (count > limit) throw tooMany(count);

  const bytes = await SPREADSHEET_WRITERS[format]({
    name: { en: "Vulnerabilities", id: "Kerentanan" },
    language: actor.language,
    columns: COLUMNS,
    batches: batchesOf(ctx, actor, ids),
  });
  await auditAccount(ctx, actor, "scan.exported", actor, {
    project: await projectsOf(ctx, ids),
    changes: [
      namedFact({ en: "Format", id: "Format" }, format),
      namedFact({ en: "Rows", id: "Baris" }, String(ids.length)),
    ],
  });
  return bytes;
}

async function* batchesOf(ctx: Context, actor: Actor, ids: string[]) {
  for (let start = 0; start < ids.length; start += BATCH_SIZE)
    yield await vulnerabilitiesOf(
      ctx,
      actor,
      ids.slice(start, start + BATCH_SIZE),
    );
}

async function projectsOf({ db }: Context, ids: string[]) {
  const rows = await db
    .selectDistinct({ name: projects.name })
    .from(vulnerabilities)
    .innerJoin(projects, itsProject)
    .where(isAnyOf(vulnerabilities.id, ids))
    .orderBy(projects.name);
  return rows.map(({ name }) => name).join(", ");
}

function tooMany(count: number) {
  const { xlsx, csv } = MAX_ROWS;
  const en = new Intl.NumberFormat("en").format;
  const id = new Intl.NumberFormat("id").format;
  return tooLarge({
    en: `This list has ${en(count)} vulnerabilities. An Excel file holds up to ${en(xlsx)}, and a CSV ${en(csv)}. Narrow the list, by project or severity for instance.`,
    id: `Daftar ini berisi ${id(count)} kerentanan. Berkas Excel memuat paling banyak ${id(xlsx)}, dan CSV ${id(csv)}. Persempit daftarnya, misalnya menurut proyek atau tingkat keparahan.`,
  });
}
