import type { Localized } from "@ronda/domain";
import type { MenuEntry } from "@ronda/views";

/**
 * The entries that have every word, in either language. Those that have them in
 * their own title come before those that need their group's.
 */
export function matchingPages(entries: MenuEntry[], text: string): MenuEntry[] {
  const words = text.toLowerCase().match(/\S+/g) ?? [];
  const hasWords = (...names: (Localized | undefined)[]) => {
    const all = names.flatMap((name) => Object.values(name ?? {})).join(" ");
    return words.every((word) => all.toLowerCase().includes(word));
  };
  const found = [
    ...new Set([
      ...entries.filter(({ title }) => hasWords(title)),
      ...entries.filter(({ title, group }) => hasWords(title, group)),
    ]),
  ];
  return found.filter(
    (entry) => found.find((one) => isSamePage(one, entry)) === entry,
  );
}

/** Both menus may lead to a page, each by a path of its own. */
function isSamePage(a: MenuEntry, b: MenuEntry): boolean {
  const isNamesake = a.title.en === b.title.en && a.group?.en === b.group?.en;
  return a.path === b.path || isNamesake;
}
