// What only the server runs. No browser code imports this entry.
import type { reportPdf } from "./report/pdf-on-server";

/** Each loads its own code, so that a Word export never waits for the PDF's fonts. */
export const printJobs = {
  reportPdf: async (...args: Parameters<typeof reportPdf>) =>
    (await import("./report/pdf-on-server")).reportPdf(...args),
};

export type PrintJobs = typeof printJobs;
