import { useSyncExternalStore } from "react";

let pending = 0;
const listeners = new Set<() => void>();

/** Keeps the progress bar running until the code that a page needs has come. */
export async function withProgress<Value>(work: Promise<Value>) {
  count(+1);
  try {
    return await work;
  } finally {
    count(-1);
  }
}

export function useIsInProgress(): boolean {
  return useSyncExternalStore(subscribe, () => pending > 0);
}

function count(change: number): void {
  pending += change;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
