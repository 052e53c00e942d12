import type { PriceTable } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { prices } from "./prices.table";

const days = (small: number, medium: number, large: number) => ({
  small,
  medium,
  large,
});

const BY_HAND = {
  web: days(3, 6, 12),
  api: days(3, 5, 10),
  mobile: days(4, 7, 12),
  network: days(2, 5, 9),
  other: days(3, 6, 12),
};

const STARTING_PRICES: PriceTable = {
  cpp: { day_rate: 5_000_000, minimum_days: 5, days: BY_HAND },
  pva: {
    day_rate: 3_000_000,
    minimum_days: 2,
    days: {
      web: days(1, 2, 4),
      api: days(1, 2, 3),
      mobile: days(1, 2, 4),
      network: days(1, 2, 4),
      other: days(1, 2, 4),
    },
  },
  ppp: { day_rate: 4_500_000, minimum_days: 3, days: BY_HAND },
  profile: {
    day_rate: 3_500_000,
    minimum_days: 3,
    days: { organisation: days(3, 6, 12) },
  },
};

/** Unpublished, since the operator has not chosen them. A table that is there stays. */
export async function installPrices(ctx: Context): Promise<void> {
  await ctx.db
    .insert(prices)
    .values({ services: STARTING_PRICES })
    .onConflictDoNothing();
}
