import type { Role } from "@ronda/domain";
import type { ComponentType } from "react";

/** A page of the shell's own, which brings its own layout. */
export interface ShellRoute {
  path: string;
  page: () => Promise<ComponentType>;
  /** Anyone, unless given. */
  roles?: readonly Role[] | "anyone";
  /** Reached as a step of a task, so the tour of flows opens it. */
  isFlow?: boolean;
}
