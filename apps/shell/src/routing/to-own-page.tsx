import { useUser } from "@ronda/auth";
import type { Role } from "@ronda/domain";
import { Navigate } from "react-router-dom";

export function ToOwnPage({ pathOf }: { pathOf: (role: Role) => string }) {
  return <Navigate to={pathOf(useUser().role)} replace />;
}
