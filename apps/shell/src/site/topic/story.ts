import type { Localized } from "@ronda/domain";
import type { WayName } from "../use-way";

/** What a product's, service's or use case's page says. All of it must be true today. */
export interface Story {
  headline: Localized;
  lead: Localized;
  way: WayName;
  steps: Localized[];
  points: { title: Localized; text: Localized }[];
}

export const say = (en: string, id: string): Localized => ({ en, id });

export const point = (title: Localized, text: Localized) => ({ title, text });
