import type { Localized } from "./language";

export const WRITE_UP_CATEGORY_LABELS = {
  web: { en: "Web", id: "Web" },
  api: { en: "API", id: "API" },
  mobile: { en: "Mobile", id: "Seluler" },
  infrastructure: { en: "Infrastructure", id: "Infrastruktur" },
} satisfies Record<string, Localized>;

export type WriteUpCategory = keyof typeof WRITE_UP_CATEGORY_LABELS;
export const WRITE_UP_CATEGORIES = Object.keys(
  WRITE_UP_CATEGORY_LABELS,
) as WriteUpCategory[];
