import { WORKER_FILES } from "./worker-files";

const PATIENCE_MS = 30_000;

export type Outcome<Answer> =
  | { answer: Answer; failure?: undefined }
  | { answer?: undefined; failure: "tooSlow" | "notLoaded" };

/** For work that the user follows and can cancel. It has no time limit. */
export interface Watch<Progress> {
  signal: AbortSignal;
  /** Hears each `{ progress }` that the worker posts before its answer. */
  onProgress: (progress: Progress) => void;
}

/**
 * Loads a worker, sends it one message, and ends it with its answer. The message
 * may be a promise, which the loading then overlaps. It rejects only when it is
 * cancelled, or when that promise does.
 */
export function runWorker<Answer, Progress = never>(
  name: keyof typeof WORKER_FILES,
  message: unknown,
  watch?: Watch<Progress>,
): Promise<Outcome<Answer>> {
  const signal = watch?.signal ?? AbortSignal.timeout(PATIENCE_MS);
  signal.throwIfAborted();
  const worker = new Worker(__webpack_public_path__ + WORKER_FILES[name]);

  return new Promise<Outcome<Answer>>((resolve, reject) => {
    signal.addEventListener("abort", () =>
      watch ? reject(signal.reason) : resolve({ failure: "tooSlow" }),
    );
    worker.onmessage = ({ data }) =>
      watch && "progress" in data
        ? watch.onProgress(data.progress)
        : resolve({ answer: data });
    worker.onerror = () => resolve({ failure: "notLoaded" });
    Promise.resolve(message)
      .then((ready) => worker.postMessage(ready))
      .catch(reject);
  }).finally(() => worker.terminate());
}
