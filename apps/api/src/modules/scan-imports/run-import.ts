import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import type { Handlers } from "../../platform/worker";
import { queueScan, runScan, type Work } from "../scans/run-scan";
import { scans } from "../scans/scans.table";
import { nextBeside } from "./import-line";
import { observationsIn } from "./observation-lines";
import { readOnThread } from "./read-on-thread";
import {
  discardSpentUploads,
  readingKey,
  removeFiles,
  uploadKey,
} from "./uploads";

const MINUTES = 15;

export const runImport: Handlers["scan_import"] = async (ctx, job, stop) => {
  const id = await nextBeside(ctx, job.data.scanId);
  try {
    if (id) await runScan(ctx, id, importing(ctx), stop);
  } finally {
    // Its project may have been deleted while it was being read.
    if (id && !(await ctx.db.$count(scans, eq(scans.id, id))))
      await removeFiles(ctx, id);
    await discardSpentUploads(ctx);
    // Its own job may have come and gone in another process meanwhile.
    const next = id && (await nextBeside(ctx, id));
    if (next) await queueScan(ctx, { id: next, engine: null });
  }
};

/** The file is read to its end first, so that a bad one never holds its project up. */
const importing = ({ storage }: Context): Work => ({
  minutes: () => MINUTES,
  async observe({ id, target, isDryRun }, watch) {
    const key = readingKey(id, isDryRun);
    const upload = storage.get(uploadKey(id));
    await storage.put(key, readOnThread(upload, { target }, watch.signal));
    watch.progress(50);
    return { [Symbol.asyncIterator]: () => observationsIn(storage.get(key)) };
  },
});
