import type { PrintJobs } from "@ronda/documents/server";
import { join } from "node:path";
import { openThread, type Thread } from "./thread";

const LIMITS = { seconds: 180, heapMegabytes: 2048 };

/** Writes documents on other threads, since one can take seconds. */
export type Printer = PrintJobs & { close(): Promise<void> };

export function openPrinter(): Printer {
  // The build's second entry, beside main.js.
  const script = join(import.meta.dirname, "print-worker.js");
  // A thread each, so that a long PDF holds up neither a Word export nor the jobs.
  const open = () => openThread(script, LIMITS);
  const [pdf, word, copies] = [open(), open(), open()];
  const job = <Name extends keyof PrintJobs>({ run }: Thread, name: Name) =>
    ((...args: unknown[]) => run({ name, args })) as PrintJobs[Name];

  return {
    reportPdf: job(pdf, "reportPdf"),
    printCopy: job(copies, "printCopy"),
    prepareWord: job(word, "prepareWord"),
    reportWord: job(word, "reportWord"),
    checkTemplate: job(word, "checkTemplate"),
    defaultTemplate: job(word, "defaultTemplate"),
    async close() {
      await Promise.all([pdf.close(), word.close(), copies.close()]);
    },
  };
}
