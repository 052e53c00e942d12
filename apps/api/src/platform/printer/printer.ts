import type { PrintJobs } from "@ronda/documents/server";
import { join } from "node:path";
import { openThreads } from "./threads";

const LIMITS = { threads: 2, seconds: 180, heapMegabytes: 2048 };

/** Writes documents on other threads, since one can take seconds. */
export type Printer = PrintJobs & { close(): Promise<void> };

export function openPrinter(): Printer {
  // The build's second entry, beside main.js.
  const script = join(import.meta.dirname, "print-worker.js");
  const { run, close } = openThreads(script, LIMITS);
  const job = <Name extends keyof PrintJobs>(name: Name) =>
    ((...args: unknown[]) => run({ name, args })) as PrintJobs[Name];

  return {
    reportPdf: job("reportPdf"),
    reportWord: job("reportWord"),
    checkTemplate: job("checkTemplate"),
    defaultTemplate: job("defaultTemplate"),
    close,
  };
}
