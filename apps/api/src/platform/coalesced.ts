/** Runs `work` one at a time, with at most one more waiting. It must not reject. */
export function coalesced(work: () => Promise<void>) {
  let last = Promise.resolve();
  let isWaiting = false;
  return {
    request: () => {
      if (isWaiting) return;
      isWaiting = true;
      last = last.then(() => {
        isWaiting = false;
        return work();
      });
    },
    settled: () => last,
  };
}
