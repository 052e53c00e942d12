import { useEffect, useState } from "react";
import { withProgress } from "./progress";

type Load<Value> = () => Promise<Value>;

const loaded = new WeakMap<Load<unknown>, unknown>();

/** Has `useLoaded` find the value there when it asks. */
export async function preload(load: Load<unknown>): Promise<void> {
  if (!loaded.has(load)) loaded.set(load, await load());
}

/**
 * Runs `load` until it has succeeded once. `React.lazy` would remember a
 * failure for good, and holds each fallback on screen for 300 ms.
 */
export function useLoaded<Value>(load: Load<Value>) {
  const [outcome, setOutcome] = useState<{ of: Load<Value>; error?: Error }>();
  const isSettled = outcome?.of === load;
  const value = loaded.get(load) as Value | undefined;

  useEffect(() => {
    if (isSettled || value) return;
    let isWanted = true;
    withProgress(preload(load)).then(
      () => {
        if (isWanted) setOutcome({ of: load });
      },
      (error: Error) => {
        console.error(error);
        if (isWanted) setOutcome({ of: load, error });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [load, isSettled, value]);

  return {
    value,
    error: isSettled ? outcome.error : undefined,
    retry: () => setOutcome(undefined),
  };
}
