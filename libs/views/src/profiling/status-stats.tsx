import type { ProfilingSummary } from "@ronda/contract";
import { PROFILING_STATUS_LABELS, PROFILING_STATUSES } from "@ronda/domain";
import { Stat, Stats, useLanguage, type Query } from "@ronda/ui";
import { countEntries } from "./count-entries";

export function EntryStatusStats(props: { query: Query<ProfilingSummary> }) {
  const language = useLanguage();

  return (
    <Stats>
      {PROFILING_STATUSES.map((status) => (
        <Stat
          key={status}
          label={PROFILING_STATUS_LABELS[status][language]}
          query={props.query}
          value={(summary) => countEntries(summary, { status })}
        />
      ))}
    </Stats>
  );
}
