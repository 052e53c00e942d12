import { sql } from "drizzle-orm";
import { Readable } from "node:stream";
import { scanTarget } from "../modules/engines/built-in/scan-target";
import { findProject } from "../modules/projects/project-records";
import { readScanFile } from "../modules/scan-formats/read-scan-file";
import { queueImport } from "../modules/scan-imports/queue-import";
import { discardSpentUploads } from "../modules/scan-imports/uploads";
import { requireTarget } from "../modules/scans/check-order";
import { runScan, type Work } from "../modules/scans/run-scan";
import { startScans } from "../modules/scans/start-scans";
import { companyIdOf, type Actor } from "../platform/actor";
import type { Context } from "../platform/context";
import { single } from "../platform/database/db";
import type { ScanFile } from "./scan-files/scan-file";

/** A site that this process serves needs no pause between requests. */
const PACE = { pauseMs: 0, seconds: 10 };

/** A job would run only after the demo's transaction, so its work is done here instead. */
const withoutJobs = (ctx: Context): Context => ({
  ...ctx,
  jobs: { ...ctx.jobs, send: async () => {} },
});

export async function playImport(
  ctx: Context,
  actor: Actor,
  projectId: string,
  { name, text }: ScanFile,
) {
  const project = await findProject(ctx, actor, projectId);
  const bytes = [Buffer.from(text)];
  const upload = { name, bytes, fields: async () => ({}) };
  const id = await queueImport(withoutJobs(ctx), actor, project, upload);
  await run(ctx, id, ({ target }) =>
    Readable.from(readScanFile(Readable.from(bytes), { target })).toArray(),
  );
  await discardSpentUploads(ctx);
}

export async function playBuiltInScan(
  ctx: Context,
  actor: Actor,
  projectId: string,
  host: string,
) {
  const ids = await startScans(withoutJobs(ctx), actor, projectId, {
    engine: "ronda",
    targets: [host],
  });
  const order = { target: requireTarget(host), companyId: companyIdOf(actor) };
  await run(ctx, single(ids), (_, watch) =>
    scanTarget(ctx, order, watch, PACE),
  );
}

async function run(ctx: Context, id: string, observe: Work["observe"]) {
  await runScan(ctx, id, { minutes: () => 1, observe });
  // Reconciling turns it off until the transaction ends, which here is much later.
  await ctx.db.execute(sql`set local enable_seqscan = default`);
}
