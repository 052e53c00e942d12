import type { Localized } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { coalesced } from "../../platform/coalesced";
import type { Context } from "../../platform/context";
import { scanLines, scans } from "./scans.table";

/** What the work of a scan is given, to tell how it goes and to hear when to stop. */
export interface Watch {
  signal: AbortSignal;
  progress(percent: number): void;
  log(text: Localized, options?: { isWarning?: boolean }): void;
  /** Runs `check` at each beat. If it throws, `signal` aborts with that error. */
  keepChecking(check: () => Promise<void>): void;
}

const BEAT_MS = 1000;
const MAX_LINES = 500;

export const isRunning = (id: string) =>
  and(eq(scans.id, id), eq(scans.status, "running"));

/** Each beat stores the progress and the log, and learns of a cancellation in any process. */
export function watchScan(ctx: Context, scanId: string, limits: AbortSignal[]) {
  const ended = new AbortController();
  const lines: (typeof scanLines.$inferInsert)[] = [];
  const checks: (() => Promise<void>)[] = [];
  let [progress, logged] = [0, 0];

  async function beat() {
    const [running] = await ctx.db
      .update(scans)
      .set({ progress, heartbeatAt: ctx.now() })
      .where(isRunning(scanId))
      .returning({ id: scans.id });
    if (lines.length) await ctx.db.insert(scanLines).values(lines.splice(0));
    if (!running) return ended.abort();
    for (const check of checks) await check();
  }
  const beats = coalesced(() => beat().catch((error) => ended.abort(error)));
  const timer = setInterval(beats.request, BEAT_MS);

  const watch: Watch = {
    signal: AbortSignal.any([ended.signal, ...limits]),
    progress(percent) {
      progress = Math.min(99, Math.floor(percent));
    },
    log(text, { isWarning = false } = {}) {
      if (logged++ < MAX_LINES)
        lines.push({ scanId, text, isWarning, createdAt: ctx.now() });
    },
    keepChecking(check) {
      checks.push(check);
    },
  };
  return {
    watch,
    close() {
      clearInterval(timer);
      beats.request();
      return beats.settled();
    },
  };
}
