import type { ProfilingEntry, ProfilingReview } from "@ronda/contract";

/** A reason that met a conflict is offered again, but not for other entries. */
export function reasonFor(
  entries: ProfilingEntry[],
  refused?: ProfilingReview,
) {
  if (refused?.action !== "reject") return "";
  const ids = new Set(refused.entries.map(({ _id }) => _id));
  return entries.some(({ _id }) => ids.has(_id)) ? refused.reason : "";
}
