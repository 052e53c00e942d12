import type { FindingRow } from "@ronda/contract";

export function draftPath({ _id, program }: FindingRow): string {
  return `/dg/program/report/${program._id}/${_id}`;
}
