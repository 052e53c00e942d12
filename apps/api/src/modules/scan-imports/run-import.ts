import type { Handlers } from "../../platform/worker";
import { runScan } from "../scans/run-scan";
import { observationsIn } from "./observation-lines";
import { readOnThread } from "./read-on-thread";
import { discardSpentUploads, readingKey, uploadKey } from "./uploads";

const MINUTES = 15;

/** The file is read to its end first, so that a bad one never holds its project up. */
export const runImport: Handlers["scan_import"] = async (ctx, job, stop) => {
  const { storage } = ctx;
  try {
    await runScan(
      ctx,
      job.data.scanId,
      {
        minutes: () => MINUTES,
        async observe({ id, target, isDryRun }, watch) {
          const key = readingKey(id, isDryRun);
          const upload = storage.get(uploadKey(id));
          await storage.put(
            key,
            readOnThread(upload, { target }, watch.signal),
          );
          watch.progress(50);
          return observationsIn(storage.get(key));
        },
      },
      stop,
    );
  } finally {
    await discardSpentUploads(ctx);
  }
};
