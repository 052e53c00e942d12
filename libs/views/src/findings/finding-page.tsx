import { useUser } from "@ronda/auth";
import { audienceOf } from "@ronda/domain";
import { Page, QueryPage } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { EscalateButton } from "../incidents/escalate-button";
import { ExportFindingButton } from "../report-pdf";
import { ShortcutSheet } from "../triage/shortcuts/shortcut-sheet";
import { SHEETS } from "../triage/shortcuts/shortcuts";
import { FindingBody } from "./finding-body";
import { FindingTags } from "./finding-tags";
import { LIST_PATHS } from "./list-paths";
import { useTexts } from "./texts";
import { useFinding } from "./use-finding";

/** The same page in all three portals. The API says what each reader may do. */
export function FindingPage() {
  const { id = "" } = useParams();
  const t = useTexts();
  const audience = audienceOf(useUser().role);
  const { query, show } = useFinding(id);
  const back = { to: LIST_PATHS[audience], label: t(`back.${audience}`) };

  return (
    <QueryPage query={query} title={t("finding")} back={back}>
      {(finding) => (
        <Page
          back={back}
          title={finding.title || t("untitled")}
          subtitle={<FindingTags finding={finding} />}
          actions={
            <>
              <EscalateButton finding={finding} />
              {finding.allowed_actions.includes("export") && (
                <ExportFindingButton finding={finding} />
              )}
              <ShortcutSheet
                names={
                  audience === "guardian" ? SHEETS.guardian : SHEETS.triager
                }
              />
            </>
          }
        >
          <FindingBody key={finding._id} finding={finding} onChanged={show} />
        </Page>
      )}
    </QueryPage>
  );
}
