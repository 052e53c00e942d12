import type { ManagedGuardian } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { Money, Stat, Stats, type Query } from "@ronda/ui";
import { useTexts } from "./texts";

export function GuardianFigures({
  query,
}: {
  query: Query<{ userguardian: ManagedGuardian }>;
}) {
  const t = useTexts();
  const { rank, total_report_accepted: count = 0 } =
    query.currentData?.userguardian ?? {};

  return (
    <Stats>
      <Stat
        label={t("points")}
        hint={rank ? t("rank", { rank: visibleText(rank) }) : undefined}
        query={query}
        value={({ userguardian }) => userguardian.points}
      />
      <Stat
        label={t("findings")}
        hint={t("accepted", { count })}
        query={query}
        value={({ userguardian }) => userguardian.total_report}
      />
      {(["balance", "earned"] as const).map((figure) => (
        <Stat
          key={figure}
          label={t(figure)}
          query={query}
          value={({ userguardian }) => (
            <Money amount={userguardian[`total_${figure}`]} />
          )}
        />
      ))}
    </Stats>
  );
}
