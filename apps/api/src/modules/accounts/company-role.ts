import {
  BUILT_IN_GRANTS,
  BUILT_IN_ROLE_LABELS,
  type Grant,
  type Localized,
} from "@ronda/domain";
import type { RoleRow } from "./accounts.table";

export function grantsOf({ builtIn, grants }: RoleRow): Grant[] {
  return builtIn ? BUILT_IN_GRANTS[builtIn] : grants;
}

export function labelOfRole({ builtIn, name }: RoleRow): Localized {
  return builtIn ? BUILT_IN_ROLE_LABELS[builtIn] : { en: name, id: name };
}
