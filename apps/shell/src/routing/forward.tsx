import { ownPath } from "@ronda/auth";
import { Navigate, useLocation } from "react-router-dom";

/** `/redirect/dg/wallet?page=2` leads to `/dg/wallet?page=2`, and never off the site. */
export function Forward() {
  const { pathname, search, hash } = useLocation();
  const path = pathname.replace(/^\/[^/]+/, "") || "/";
  return <Navigate to={ownPath(path + search + hash) ?? "/"} replace />;
}
