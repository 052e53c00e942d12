export interface Limits {
  signal?: AbortSignal;
  /** For the whole of the work, however steadily bytes arrive. */
  seconds?: number;
}

/**
 * The signal that `work` is given also aborts once it has ended, so a socket
 * that is tied to it is never left open.
 */
export async function withDeadline<T>(
  { signal, seconds }: Limits & { seconds: number },
  late: () => Error,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const own = new AbortController();
  const abort = () => own.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  const timer = setTimeout(() => own.abort(late()), seconds * 1000);
  try {
    return await work(own.signal);
  } catch (error) {
    throw own.signal.aborted ? own.signal.reason : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    own.abort();
  }
}
