import Typography from "@mui/material/Typography";
import type { Program } from "@ronda/contract";
import { isBlank, programPath, type Audience } from "@ronda/domain";
import { LinkTabs, Section, WithAside } from "@ronda/ui";
import { useParams, useSearchParams } from "react-router-dom";
import { EvidenceView } from "../../evidence";
import { FindingTable } from "../../finding-list";
import { AssetSummary } from "./asset-summary";
import { ProgramFigures } from "./program-figures";
import { ScopeTable } from "./scope-table";
import { tabsOf, type ProgramTab } from "./tabs-of";
import { useTexts } from "./texts";

export function ProgramTabs({
  program,
  audience,
}: {
  program: Program;
  audience: Audience;
}) {
  const t = useTexts();
  const { type } = useParams();
  const [query] = useSearchParams();
  const tabs = tabsOf(program);
  const tab =
    tabs.find((name) => name === (type ?? query.get("tab"))) ?? tabs[0];
  // A guardian's route has no segment for the tab.
  const prefix =
    programPath(audience, program) + (audience === "guardian" ? "?tab=" : "/");
  const panel = <Panel program={program} tab={tab} />;

  return (
    <>
      <LinkTabs
        label={t("sections")}
        value={tab}
        tabs={tabs.map((value) => ({
          value,
          label: t(value),
          to: prefix + value,
        }))}
      />
      {tab === "submissions" || program.type === "profile" ? (
        panel
      ) : (
        <WithAside
          from={tab === "scope" ? "xl" : "lg"}
          aside={<ProgramFigures program={program} />}
        >
          {panel}
        </WithAside>
      )}
    </>
  );
}

function Panel({ program, tab }: { program: Program; tab: ProgramTab }) {
  const t = useTexts();
  const { _id, policy, scope } = program;

  switch (tab) {
    case "policy":
      return (
        <Section title={t("policy")}>
          {policy && !isBlank(policy) ? (
            <EvidenceView value={policy} />
          ) : (
            <Typography color="textSecondary">{t("noPolicy")}</Typography>
          )}
        </Section>
      );
    case "scope":
      return (
        <>
          <ScopeTable program={program} />
          {scope && !isBlank(scope) && (
            <Section title={t("scopeNotes")}>
              <EvidenceView value={scope} />
            </Section>
          )}
        </>
      );
    case "submissions":
      return (
        <FindingTable
          fixed={{ program: [_id] }}
          empty={{
            title: t("noSubmissions"),
            description: t("noSubmissionsHint"),
          }}
        />
      );
    case "summary":
      return <AssetSummary programId={_id} />;
  }
}
