import { writeFilters } from "@ronda/contract";
import { OPEN_STATUSES } from "@ronda/domain";
import { listPath, Stat } from "@ronda/ui";
import { useFindingCounts, useOpenFindingCounts } from "@ronda/views";
import { DECISIONS, FINDINGS } from "./lists";
import { useTexts } from "./texts";

export function FindingStats() {
  const t = useTexts();

  return (
    <>
      <Stat
        label={t("decisions")}
        hint={t("decisionsHint")}
        to={listPath(FINDINGS, DECISIONS)}
        query={useFindingCounts({ query: { q: writeFilters(DECISIONS) } })}
        value={(counts) => counts.total}
      />
      <Stat
        label={t("open")}
        hint={t("openHint")}
        to={listPath(FINDINGS, { status: OPEN_STATUSES })}
        query={useOpenFindingCounts()}
        value={(counts) => counts.total}
      />
    </>
  );
}
