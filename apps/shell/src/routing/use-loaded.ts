import { useEffect, useState } from "react";

type Load<Value> = () => Promise<Value>;

const loaded = new WeakMap<Load<unknown>, unknown>();

/**
 * Runs `load` until it has succeeded once. `React.lazy` would remember a
 * failure for good, and holds each fallback on screen for 300 ms.
 */
export function useLoaded<Value>(load: Load<Value>) {
  const [outcome, setOutcome] = useState<{ of: Load<Value>; error?: Error }>();
  const isSettled = outcome?.of === load;

  useEffect(() => {
    if (isSettled || loaded.has(load)) return;
    let isWanted = true;
    load().then(
      (value) => {
        loaded.set(load, value);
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
  }, [load, isSettled]);

  return {
    value: loaded.get(load) as Value | undefined,
    error: isSettled ? outcome.error : undefined,
    retry: () => setOutcome(undefined),
  };
}
