export interface Rank {
  name: string;
  min_point: number;
}

export interface Standing {
  points: number;
  rank: Rank | null;
  next_rank: Rank | null;
  /** Percent of the way to the next rank; 100 at the top. */
  progress: number;
  points_to_level_up: number;
}

const twoDecimals = (value: number) => Math.round(value * 100) / 100;

export function standingOf(points: number, ranks: Rank[]): Standing {
  const ladder = ranks.toSorted((a, b) => a.min_point - b.min_point);
  const next = ladder.find((rank) => rank.min_point > points) ?? null;
  const goal = next ? Math.max(next.min_point - 1, 1) : 0;
  return {
    points,
    rank: ladder.findLast((rank) => rank.min_point <= points) ?? null,
    next_rank: next,
    progress: next ? twoDecimals(Math.min(100, (points / goal) * 100)) : 100,
    points_to_level_up: next ? twoDecimals(next.min_point - points) : 0,
  };
}
