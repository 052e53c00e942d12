import type { User } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import type { Feature, MenuEntry } from "@ronda/views";
import { matchRoutes } from "react-router-dom";
import { mayOpen } from "../routing/may-open";

export interface MenuSection {
  /** Absent for an entry that stands alone. */
  group?: Localized;
  entries: MenuEntry[];
}

/** The entries, in order, that lead to a route which the user may open. */
export function entriesFor(
  user: User,
  features: Feature[],
  menu: "menu" | "accountMenu",
): MenuEntry[] {
  const routes = features.flatMap((feature) => feature.routes);
  return features
    .flatMap((feature) => feature[menu] ?? [])
    .filter(({ path }) => {
      const route = matchRoutes(routes, path)?.[0]?.route;
      return route && mayOpen(user, route);
    })
    .toSorted((a, b) => a.order - b.order);
}

export function sectionsOf(entries: MenuEntry[]): MenuSection[] {
  const sections = new Map<string, MenuSection>();
  for (const entry of entries) {
    const key = entry.group?.en ?? entry.path;
    const section = sections.get(key) ?? { group: entry.group, entries: [] };
    section.entries.push(entry);
    sections.set(key, section);
  }
  return [...sections.values()];
}

/** The entry with the longest path that the page is under. */
export function currentEntry(
  entries: MenuEntry[],
  pathname: string,
): MenuEntry | undefined {
  return entries
    .filter(({ path }) => `${pathname}/`.startsWith(`${path}/`))
    .toSorted((a, b) => b.path.length - a.path.length)[0];
}
