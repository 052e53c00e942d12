import type { Program, Scope } from "@ronda/contract";
import {
  ASSET_TYPE_LABELS,
  rewardTable,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
  type RewardBand,
} from "@ronda/domain";
import {
  EmptyState,
  NoValue,
  ResponsiveTable,
  RowTitle,
  Section,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { MoneyRange, PointsRange } from "../ranges";
import { useTexts } from "./texts";

export function ScopeTable({ program }: { program: Program }) {
  const t = useTexts();
  const language = useLanguage();

  function termsOf({ is_bounty_eligible, max_severity }: Scope) {
    if (program.type !== "bbp") return [];
    if (!is_bounty_eligible) return [t("notEligible")];
    if (!max_severity || max_severity === "critical") return [];
    return [
      t("cappedAt", { severity: SEVERITY_LABELS[max_severity][language] }),
    ];
  }

  const columns: Column<Scope>[] = [
    {
      id: "name",
      header: t("scopeColumn"),
      cell: (scope) => (
        <RowTitle
          title={scope.name}
          caption={[
            ASSET_TYPE_LABELS[scope.asset_type][language],
            ...termsOf(scope),
          ].join(" · ")}
        />
      ),
    },
    ...SEVERITY_BANDS.map((severity, index): Column<Scope> => ({
      id: severity,
      header: SEVERITY_LABELS[severity][language].toUpperCase(),
      align: "right",
      cell: (scope) => <Earning band={rewardTable(program, scope)[index]} />,
    })),
  ];

  return (
    <Section flush title={t("inScope")} description={t("inScopeHint")}>
      {program.scopes.length > 0 ? (
        <ResponsiveTable
          label={t("inScope")}
          columns={columns}
          rows={program.scopes}
          rowKey={(scope) => scope._id}
        />
      ) : (
        <EmptyState title={t("noScope")} />
      )}
    </Section>
  );
}

function Earning({ band }: { band?: RewardBand }) {
  if (!band || band.is_below_minimum) return <NoValue />;
  return band.max_reward > 0 ? (
    <MoneyRange min={band.min_reward} max={band.max_reward} />
  ) : (
    <PointsRange min={band.min_points} max={band.max_points} />
  );
}
