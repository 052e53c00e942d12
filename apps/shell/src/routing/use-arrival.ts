import { useEffect, useEffectEvent, useLayoutEffect } from "react";
import { useLocation, useNavigationType } from "react-router-dom";
import { CONTENT_ID } from "../layout/skip-link";

const TRANSITION = { id: "page", duration: 180, easing: "ease-out" };

/**
 * What a browser does for a new document, and a fade once the old page is out.
 * A page's own tabs are the same `page`, so they keep the focus and do not fade.
 */
export function useArrival(page: unknown): void {
  const { pathname, key } = useLocation();
  const isByLink = useNavigationType() === "PUSH";

  const scrollToTop = useEffectEvent(() => {
    if (isByLink) scrollTo(0, 0);
  });
  const focusContent = useEffectEvent(() => {
    if (isByLink) content()?.focus({ preventScroll: true });
  });
  const fadeIn = useEffectEvent(() => {
    const isFirstPage = key === "default";
    if (isFirstPage || matchMedia("(prefers-reduced-motion)").matches) return;
    content()?.animate({ opacity: [0, 1] }, TRANSITION);
  });
  useEffect(() => scrollToTop(), [pathname]);
  useEffect(() => focusContent(), [page]);
  useLayoutEffect(() => fadeIn(), [page]);
}

function content() {
  return document.getElementById(CONTENT_ID);
}
