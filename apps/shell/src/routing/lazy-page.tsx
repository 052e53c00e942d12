import { Loading, PageSkeleton } from "@ronda/ui";
import type { FeatureRoute } from "@ronda/views";
import { createElement, useEffect, useEffectEvent } from "react";
import { useLocation, useNavigationType } from "react-router-dom";
import { CONTENT_ID } from "../layout/skip-link";
import { useLoaded } from "./use-loaded";

/** Routes that share one `load` function share the page and its state. */
export function LazyPage({ load }: { load: FeatureRoute["page"] }) {
  const { value: page, error } = useLoaded(load);
  const { pathname } = useLocation();
  const isByLink = useNavigationType() === "PUSH";

  // What a browser does for a new document. A page's own tabs keep the focus.
  const scrollToTop = useEffectEvent(() => {
    if (isByLink) scrollTo(0, 0);
  });
  const focusContent = useEffectEvent(() => {
    if (!isByLink) return;
    document.getElementById(CONTENT_ID)?.focus({ preventScroll: true });
  });
  useEffect(() => scrollToTop(), [pathname]);
  useEffect(() => focusContent(), [load]);

  if (error) throw error;
  if (page) return createElement(page);
  return (
    <Loading>
      <PageSkeleton />
    </Loading>
  );
}
