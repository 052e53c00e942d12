import type { CountryFigure } from "@ronda/domain";
import { useState } from "react";

/** The figures that rose when they were last read. None has at first. */
export function useRisen(figures: CountryFigure[]): CountryFigure[] {
  const [{ before, now }, setSeen] = useState({
    before: figures,
    now: figures,
  });
  if (figures !== now) setSeen({ before: now, now: figures });

  const counts = new Map(before.map((one) => [one.country, one.count]));
  return now.filter(({ country, count }) => count > (counts.get(country) ?? 0));
}
