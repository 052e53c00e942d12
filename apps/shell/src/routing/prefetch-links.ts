import type { FeatureRoute } from "@ronda/views";
import { matchRoutes } from "react-router-dom";
import { preload } from "./use-loaded";

const IDLE_TIMEOUT_MS = 2000;

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    connection?: { saveData?: boolean; effectiveType?: string };
  }
}

/**
 * Fetches the code, never the data, of the pages that the document links to,
 * whenever the browser is idle. Returns a function that stops it.
 */
export function prefetchLinks(routes: FeatureRoute[]): () => void {
  const seenPaths = new Set<string>();
  const asked = new Set<FeatureRoute["page"]>();
  let isDue = false;
  let isStopped = false;

  function prefetch() {
    isDue = false;
    if (isStopped || isDataDear()) return;
    for (const { origin, pathname } of document.querySelectorAll("a")) {
      if (origin !== location.origin || seenPaths.has(pathname)) continue;
      seenPaths.add(pathname);
      const page = matchRoutes(routes, pathname)?.[0]?.route.page;
      if (!page || asked.has(page)) continue;
      asked.add(page);
      // A visit asks again, and shows its own failure.
      preload(page).catch(() => undefined);
    }
  }

  function schedule() {
    if (isDue) return;
    isDue = true;
    whenIdle(prefetch);
  }

  const observer = new MutationObserver(schedule);
  observer.observe(document.body, { childList: true, subtree: true });
  schedule();
  return () => {
    isStopped = true;
    observer.disconnect();
  };
}

function isDataDear(): boolean {
  const { saveData = false, effectiveType = "" } = navigator.connection ?? {};
  return saveData || effectiveType.endsWith("2g");
}

/** Safari has no idle callback. */
function whenIdle(work: () => void): void {
  if (typeof requestIdleCallback === "function") {
    requestIdleCallback(work, { timeout: IDLE_TIMEOUT_MS });
  } else {
    setTimeout(work, IDLE_TIMEOUT_MS);
  }
}
