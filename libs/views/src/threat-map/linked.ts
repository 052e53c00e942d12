import type { CountryFigure } from "@ronda/domain";

/** What the map and its table share. */
export interface LinkedProps {
  figures: CountryFigure[];
  /** The shade of a count. */
  shade: (count: number) => string;
  /** The country that is pointed at or focused, in either. */
  active: string | undefined;
  onActive: (country: string | undefined) => void;
}
