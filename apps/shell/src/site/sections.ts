import { TOOLS } from "./tools";
import { FAMILIES, topicsOf, type Destination, type Family } from "./topics";

export interface SiteSection {
  name: Family | "tools";
  pages: Destination[];
}

/** The menus of the bar, and the columns of the footer. */
export const SECTIONS: SiteSection[] = [
  ...FAMILIES.map((name) => ({ name, pages: topicsOf(name) })),
  { name: "tools", pages: TOOLS },
];
