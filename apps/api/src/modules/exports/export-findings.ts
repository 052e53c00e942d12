import {
  MAX_EXPORTED_ROWS,
  type exportFindings as endpoint,
  type InputOf,
} from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { requireExportable } from "../../platform/spreadsheet/export-limit";
import { SPREADSHEET_WRITERS } from "../../platform/spreadsheet/write-spreadsheet";
import { pageOfFindings, rowsOf } from "../findings/findings.queries";
import { findingColumns } from "./finding-columns";

type Query = InputOf<typeof endpoint>["query"];

const BATCH_SIZE = 250;

export async function exportFindings(
  ctx: Context,
  actor: Actor,
  query: Query,
): Promise<Buffer> {
  const ids = await listedIds(ctx, actor, query);
  const bytes = await SPREADSHEET_WRITERS[query.format]({
    name: { en: "Findings", id: "Temuan" },
    language: actor.language,
    columns: findingColumns(actor.role),
    batches: batchesOf(ctx, actor, ids),
  });
  await auditAccount(ctx, actor, "finding.exported", actor, {
    changes: [
      namedFact({ en: "Format", id: "Format" }, query.format),
      namedFact({ en: "Rows", id: "Baris" }, String(ids.length)),
    ],
  });
  return bytes;
}

/** Settled at once, so that a change during the export neither repeats a row nor skips one. */
async function listedIds(ctx: Context, actor: Actor, query: Query) {
  const whole = { ...query, page: 1, limit: MAX_EXPORTED_ROWS };
  const { ids, count } = await pageOfFindings(ctx, actor, whole);
  requireExportable(count);
  return ids;
}

async function* batchesOf(ctx: Context, actor: Actor, ids: string[]) {
  for (let start = 0; start < ids.length; start += BATCH_SIZE)
    yield await rowsOf(ctx, actor, ids.slice(start, start + BATCH_SIZE));
}
