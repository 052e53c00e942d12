import type { Localized, Permission, Role } from "@ronda/domain";
import type { ComponentType } from "react";

/** What a folder of `apps/<portal>/src/features` gives the shell. */
export interface Feature {
  routes: FeatureRoute[];
  /** Sidebar entries. Each shows to those who may open its route. */
  menu?: MenuEntry[];
  /** Entries of the top bar's account menu, shown by the same rule. */
  accountMenu?: MenuEntry[];
  /** Shown under the sidebar's menu, unless the sidebar is an icon rail. */
  SidebarFooter?: ComponentType;
  /** Shown above every page of the portal. It may render nothing. */
  Banner?: ComponentType;
}

export interface FeatureRoute {
  /** The whole path, as in `/dg/program/detail/:id`. */
  path: string;
  roles: readonly Role[];
  /** Without it, the menus leave the page out, and the page says what is lacking. */
  permission?: Permission;
  /** As in `() => import("./wallet-page").then((m) => m.WalletPage)`. */
  page: () => Promise<ComponentType>;
}

export interface MenuEntry {
  path: string;
  title: Localized;
  icon: ComponentType;
  /** Lower comes first. Leave gaps, for other features' entries. */
  order: number;
  /** Entries with the same group fold together, where the first one stands. */
  group?: Localized;
  /** A hook, for a count of what waits behind this entry. */
  useBadge?: () => number | undefined;
}
