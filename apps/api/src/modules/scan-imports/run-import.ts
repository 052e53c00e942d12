import { Readable } from "node:stream";
import type { Context } from "../../platform/context";
import type { Handlers } from "../../platform/worker";
import { queueScan, runScan, type Work } from "../scans/run-scan";
import { nextBeside } from "./import-line";
import { observationsIn } from "./observation-lines";
import { readOnThread } from "./read-on-thread";
import { discardSpentUploads, uploadKey } from "./uploads";

const MINUTES = 15;

export const runImport: Handlers["scan_import"] = async (ctx, job, stop) => {
  const id = await nextBeside(ctx, job.data.scanId);
  try {
    if (id) await runScan(ctx, id, importing(ctx), stop);
  } finally {
    await discardSpentUploads(ctx);
    // Its own job may have come and gone in another process meanwhile.
    const next = id && (await nextBeside(ctx, id));
    if (next) await queueScan(ctx, { id: next, engine: null });
  }
};

/** A thread reads the file while its results are stored, and a fault rolls them back. */
const importing = ({ storage }: Context): Work => ({
  minutes: () => MINUTES,
  async observe({ id, target, fileBytes }, watch) {
    let read = 0;
    async function* bytes() {
      for await (const chunk of storage.get(uploadKey(id))) {
        watch.progress(
          90 * Math.min(1, (read += chunk.length) / (fileBytes ?? 1)),
        );
        yield chunk;
      }
    }
    return {
      [Symbol.asyncIterator]() {
        const upload = Readable.from(bytes(), { objectMode: false });
        return observationsIn(readOnThread(upload, { target }, watch.signal));
      },
    };
  },
});
