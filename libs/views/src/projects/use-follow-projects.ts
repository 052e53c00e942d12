import { invalidate } from "@ronda/api-client";
import type { Project } from "@ronda/contract";
import { useEffect, useRef } from "react";

const POLL_MS = 2000;

/** Asks again while these projects have scans under way, and refreshes the page as each ends. */
export function useFollowProjects(projects: Project[], refetch: () => unknown) {
  const underWay = projects.reduce((sum, one) => sum + one.under_way, 0);
  const before = useRef(underWay);

  useEffect(() => {
    if (underWay < before.current) invalidate(["Scan"]);
    before.current = underWay;
    if (underWay === 0) return;
    const timer = setInterval(refetch, POLL_MS);
    return () => clearInterval(timer);
  }, [underWay, refetch]);
}
