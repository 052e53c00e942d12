import type { AssetType } from "./asset";
import { sum } from "./money";
import { basisPointsOf, chargeOn } from "./rates";
import {
  testedKindOf,
  type Service,
  type TargetKind,
  type TargetSize,
  type TestedKind,
} from "./target-sizes";

/** Together they keep an estimate below `MAX_AMOUNT`. */
export const ESTIMATE_LIMITS = {
  targets: 50,
  daysATarget: 60,
  dayRate: 100_000_000,
} as const;

interface ServicePrices<Kind extends TargetKind> {
  day_rate: number;
  minimum_days: number;
  days: Record<Kind, Record<TargetSize, number>>;
}

export type PriceTable = {
  [S in Service]: ServicePrices<
    S extends "profile" ? "organisation" : TestedKind
  >;
};

export interface SizedTarget {
  /** Empty if it was not given. */
  name: string;
  asset_type: AssetType;
  size: TargetSize;
}

export interface Sizing {
  service: Service;
  targets: SizedTarget[];
}

export interface Estimate {
  service: Service;
  lines: (SizedTarget & { days: number })[];
  /** What the service's minimum adds to the targets' days. */
  added_days: number;
  days: number;
  day_rate: number;
  amount: number;
  /** In percent. */
  vat_rate: number;
  vat: number;
  total: number;
}

export function estimateOf(
  { service, targets }: Sizing,
  { table, vat_rate }: { table: PriceTable; vat_rate: number },
): Estimate {
  const { day_rate, minimum_days } = table[service];
  const daysBySize = (type: AssetType) =>
    service === "profile"
      ? table.profile.days.organisation
      : table[service].days[testedKindOf(type)];
  const lines = targets.map(({ name, asset_type, size }) => ({
    name,
    asset_type,
    size,
    days: daysBySize(asset_type)[size],
  }));
  const needed = sum(lines.map((line) => line.days));
  const days = Math.max(needed, minimum_days);
  const amount = days * day_rate;
  const vat = chargeOn(amount, basisPointsOf(vat_rate));

  return {
    service,
    lines,
    added_days: days - needed,
    days,
    day_rate,
    amount,
    vat_rate,
    vat,
    total: amount + vat,
  };
}
