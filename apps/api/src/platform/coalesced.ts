/**
 * Runs `work` one at a time, with at most one more waiting. Each call resolves
 * when a run that began after it has ended. `work` must not reject.
 */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let isWaiting = false;
  return () => {
    if (isWaiting) return last;
    isWaiting = true;
    return (last = last.then(() => {
      isWaiting = false;
      return work();
    }));
  };
}
