import { useEffect, useRef } from "react";

/** Runs on mounting and never again, for a call that spends a token. */
export function useOnce(action: () => void): void {
  const hasRun = useRef(false);
  useEffect(() => {
    if (hasRun.current) return;
    hasRun.current = true;
    action();
  });
}
