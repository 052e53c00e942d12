import type { ProfilingSummary } from "@ronda/contract";
import { sum } from "@ronda/domain";

type Count = ProfilingSummary["counts"][number];

/** How many entries have all that is given. */
export function countEntries(
  { counts }: ProfilingSummary,
  { kind, risk, status }: Partial<Omit<Count, "count">>,
): number {
  const matches = (row: Count) =>
    row.kind === (kind ?? row.kind) &&
    row.risk === (risk ?? row.risk) &&
    row.status === (status ?? row.status);
  return sum(counts.filter(matches).map(({ count }) => count));
}
