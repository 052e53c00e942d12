import type { Audience, Role } from "@ronda/domain";
import type { ComponentType } from "react";

/** A page of the shell's own, which brings its own layout. */
export interface ShellRoute {
  path: string;
  page: () => Promise<ComponentType>;
  /** Anyone, unless given. */
  roles?: readonly Role[] | "anyone";
  /** It leads into this portal, so it belongs on a host that has it. */
  portal?: Audience;
  /** Reached as a step of a task, so the tour of flows opens it. */
  isFlow?: boolean;
}
