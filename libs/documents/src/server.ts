// What only the server runs. No browser code imports this entry.
import type { Language } from "@ronda/domain";
import type { reportPdf } from "./report/pdf-on-server";
import type { WordOrder } from "./word/fill-template";

/** Each loads its own code, so that a Word export never waits for the PDF's. */
export const printJobs = {
  reportPdf: async (...args: Parameters<typeof reportPdf>) =>
    (await import("./report/pdf-on-server")).reportPdf(...args),

  printCopy: async (png: Uint8Array) =>
    (await import("./report/png/print-copy")).printCopyOf(png),

  /** Lets the thread start while a report is still being read. */
  prepareWord: async () => {
    await import("./word/fill-template");
  },

  reportWord: async (order: WordOrder) =>
    (await import("./word/fill-template")).fillTemplate(order),

  checkTemplate: async (bytes: Uint8Array) =>
    (await import("./word/check-template")).checkTemplate(bytes),

  defaultTemplate: async (language: Language) =>
    (await import("./word/default/default-template")).defaultTemplate(language),
};

export type PrintJobs = typeof printJobs;
