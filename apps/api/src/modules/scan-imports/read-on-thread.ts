import type { Localized } from "@ronda/domain";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { Worker } from "node:worker_threads";
import { ScanFailure } from "../scans/observation";

const HEAP_MEGABYTES = 512;

/** A file's observations as lines. Each file gets a thread, which ends with it. */
export async function* readOnThread(
  bytes: Readable,
  options: { target: string | null },
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  signal.throwIfAborted();
  // The build puts it beside main.js.
  const worker = new Worker(join(import.meta.dirname, "scan-worker.js"), {
    workerData: options,
    stdin: true,
    stdout: true,
    resourceLimits: {
      maxOldGenerationSizeMb: HEAP_MEGABYTES,
      maxYoungGenerationSizeMb: 24,
    },
  });
  let failure: unknown;
  const fail = (error: unknown) => {
    failure ??= error;
    void worker.terminate();
  };
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  worker.on("message", (text: Localized) => fail(new ScanFailure(text)));
  worker.on("error", (error: NodeJS.ErrnoException) =>
    fail(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? tooHeavy() : error),
  );
  signal.addEventListener("abort", () => fail(signal.reason), { once: true });
  if (worker.stdin) bytes.on("error", fail).pipe(worker.stdin);

  try {
    yield* worker.stdout;
    await exited;
    if (failure) throw failure;
  } finally {
    bytes.destroy();
    await worker.terminate();
  }
}

const tooHeavy = () =>
  new ScanFailure({
    en: "This file needs more memory than the server allows. Split it.",
    id: "Berkas ini membutuhkan memori melebihi batas server. Pecah menjadi beberapa berkas.",
  });
