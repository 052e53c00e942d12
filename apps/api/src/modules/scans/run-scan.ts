import type { Localized } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { MINUTE } from "../../platform/time";
import { projects } from "../projects/projects.table";
import { reconcile } from "../reconcile/reconcile";
import type { Observations } from "../reconcile/record-observations";
import { rehearse } from "../reconcile/rehearse";
import { announceScan } from "./announce-scan";
import { ScanFailure } from "./observation";
import { scanLines, scans, type ScanRow } from "./scans.table";
import { isRunning, watchScan, type Watch } from "./watch-scan";

export interface Work {
  minutes(scan: ScanRow): number;
  /** Throws a `ScanFailure` rather than give less than it was asked to look at. */
  observe(scan: ScanRow, watch: Watch): Promise<Observations>;
}

/** Takes a queued scan to its end. Its results are stored whole, or not at all. */
export async function runScan(
  ctx: Context,
  id: string,
  work: Work,
  stop = new AbortController().signal,
) {
  const startedAt = ctx.now();
  const [scan] = await ctx.db
    .update(scans)
    .set({ status: "running", startedAt, heartbeatAt: startedAt })
    .where(and(eq(scans.id, id), eq(scans.status, "queued")))
    .returning();
  if (!scan) return;

  const minutes = work.minutes(scan);
  const timeout = AbortSignal.timeout(minutes * MINUTE * 1000);
  const { watch, close } = watchScan(ctx, id, [timeout, stop]);
  try {
    const observations = await work.observe(scan, watch);
    watch.signal.throwIfAborted();
    await finish(ctx, scan, observations);
  } catch (error) {
    if (stop.aborted) return await handBack(ctx, scan);
    // Work that was interrupted may fail in its own words.
    const cause = [watch.signal.reason, error].find(
      (one) => one instanceof ScanFailure,
    )?.text;
    const hasEnded = await failScan(
      ctx,
      id,
      timeout.aborted ? tooLong(minutes) : (cause ?? BROKE),
    );
    if (hasEnded && !cause && !timeout.aborted) throw error;
  } finally {
    await close();
  }
}

function finish(ctx: Context, scan: ScanRow, observations: Observations) {
  return ctx.db.transaction(async () => {
    const apply = scan.isDryRun ? rehearse : reconcile;
    const { couldClose, ...outcome } = await apply(ctx, scan, observations);
    if (!couldClose && outcome.format) {
      const line = { scanId: scan.id, text: COVERS_NOTHING, isWarning: true };
      await ctx.db.insert(scanLines).values({ ...line, createdAt: ctx.now() });
    }
    const [done] = await ctx.db
      .update(scans)
      .set({ ...outcome, status: "done", progress: 100, finishedAt: ctx.now() })
      .where(isRunning(scan.id))
      .returning();
    if (!done) throw new Error("The scan was cancelled");
    await announceScan(ctx, done);
  });
}

/** False if it had ended already. */
export function failScan(ctx: Context, id: string, error: Localized) {
  return ctx.db.transaction(async () => {
    // Before the scan's row, as deleting the project locks them.
    await ctx.db
      .select({ id: projects.id })
      .from(projects)
      .innerJoin(scans, eq(scans.projectId, projects.id))
      .where(eq(scans.id, id))
      .for("key share", { of: projects });
    const [failed] = await ctx.db
      .update(scans)
      .set({ status: "failed", error, finishedAt: ctx.now() })
      .where(isRunning(id))
      .returning();
    if (failed) await announceScan(ctx, failed);
    return !!failed;
  });
}

/** For the next start, or another process. */
function handBack(ctx: Context, scan: ScanRow) {
  return ctx.db.transaction(async () => {
    await ctx.db
      .update(scans)
      .set({ status: "queued", progress: 0, startedAt: null })
      .where(isRunning(scan.id));
    await queueScan(ctx, scan);
  });
}

export function queueScan(
  ctx: Context,
  { id, engine }: Pick<ScanRow, "id" | "engine">,
) {
  return ctx.jobs.send(engine ? "scan" : "scan_import", { scanId: id });
}

const tooLong = (minutes: number): Localized => ({
  en: `It was stopped at its limit of ${minutes} minutes.`,
  id: `Dihentikan pada batas waktunya, ${minutes} menit.`,
});

const BROKE: Localized = {
  en: "Something went wrong on our side. Nothing was changed.",
  id: "Terjadi kesalahan di pihak kami. Tidak ada yang diubah.",
};

const COVERS_NOTHING: Localized = {
  en: "Nothing can close by this file. It names no target and none was given, or its tool says that the run did not succeed.",
  id: "Berkas ini tidak dapat menutup apa pun. Targetnya tidak disebut dan tidak diisi, atau alatnya menyatakan pemindaian tidak berhasil.",
};
