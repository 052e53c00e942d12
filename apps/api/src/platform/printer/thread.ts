import type { Piscina } from "piscina";
import { tooLarge } from "../errors";

interface Limits {
  /** For one task, its wait for the thread included. */
  seconds: number;
  heapMegabytes: number;
}

const IDLE_MILLISECONDS = 10 * 60_000;

export type Thread = ReturnType<typeof openThread>;

/** It starts on first use. If a task passes a limit, it is ended and replaced. */
export function openThread(filename: string, limits: Limits) {
  let pool: Promise<Piscina> | undefined;

  async function start() {
    const { Piscina } = await import("piscina");
    return new Piscina({
      filename,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MILLISECONDS,
      resourceLimits: {
        maxOldGenerationSizeMb: limits.heapMegabytes,
        // A document makes much that is short-lived, and this spares collecting it often.
        maxYoungGenerationSizeMb: 192,
      },
      // A thread that waits on atomics never frees its last document.
      atomics: "disabled",
    });
  }

  async function run(task: unknown): Promise<unknown> {
    const signal = AbortSignal.timeout(limits.seconds * 1000);
    try {
      return await (await (pool ??= start())).run(task, { signal });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!signal.aborted && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw tooLarge({
        en: "This document needs more time or memory than the server allows.",
        id: "Dokumen ini membutuhkan waktu atau memori melebihi batas server.",
      });
    }
  }

  return { run, close: async () => (await pool)?.destroy() };
}
