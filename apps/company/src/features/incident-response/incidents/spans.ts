const MINUTES = { minute: 1, hour: 60, day: 24 * 60 };

export const UNITS = ["minute", "hour", "day"] as const;

export interface Span {
  amount: number;
  unit: (typeof UNITS)[number];
}

/** In the largest unit that leaves no remainder. */
export function spanOf(minutes: number): Span {
  const unit =
    UNITS.findLast((one) => minutes % MINUTES[one] === 0) ?? "minute";
  return { amount: minutes / MINUTES[unit], unit };
}

export const minutesOf = ({ amount, unit }: Span) =>
  Math.round(amount * MINUTES[unit]);
