import { guard, identityOf, useOptionalUser } from "@ronda/auth";
import type { Role } from "@ronda/domain";
import { Fragment, useEffect, type ReactNode } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { reloadOnce } from "../errors/reload-once";

interface GuardedProps {
  roles: readonly Role[] | "anyone";
  children: ReactNode;
}

export function Guarded({ roles, children }: GuardedProps) {
  const user = useOptionalUser();
  const verdict = guard({ user, location: useLocation(), roles });

  useEffect(() => {
    if (verdict === "reload") reloadOnce();
  }, [verdict]);

  if (typeof verdict === "object") {
    return <Navigate to={verdict.redirect} replace />;
  }
  // No account's page outlives a change of account. An open page does, since
  // signing in or out can be one of its own steps.
  const owner = user && roles !== "anyone" ? identityOf(user) : undefined;
  return <Fragment key={owner}>{children}</Fragment>;
}
