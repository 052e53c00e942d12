import { finishHandover, type Handover } from "@ronda/auth";
import { toast } from "@ronda/notifications";
import { useEffect, useEffectEvent } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { useTexts } from "./texts";

/** Takes the tab to its new identity's page, then lets pages show again. */
export function HandOver({ path, isUnasked }: Handover) {
  const t = useTexts();
  const { pathname, search } = useLocation();
  const hasArrived = pathname + search === path;

  const finish = useEffectEvent(() => {
    if (isUnasked) toast.info(t("ended"));
    finishHandover();
  });
  useEffect(() => {
    if (hasArrived) finish();
  }, [hasArrived]);

  return !hasArrived && <Navigate to={path} replace />;
}
