import { can } from "@ronda/auth";
import type { User } from "@ronda/contract";
import type { FeatureRoute } from "@ronda/views";

export function mayOpen(user: User, route: FeatureRoute): boolean {
  const { roles, permission } = route;
  return roles.includes(user.role) && (!permission || can(user, permission));
}
