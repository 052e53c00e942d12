import Alert from "@mui/material/Alert";
import Card from "@mui/material/Card";
import type { Program } from "@ronda/contract";
import { programPath } from "@ronda/domain";
import { EmptyState, Page, QueryPage } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { useProgramDetail } from "../programs/endpoints";
import { ChecklistBrowser } from "./checklist-browser";
import { useTexts } from "./texts";

export function ChecklistPage() {
  const t = useTexts();
  const { id = "" } = useParams();

  return (
    <QueryPage
      query={useProgramDetail({ params: { id } })}
      title={t("checklist")}
    >
      {({ bugbountyprogram }) => <Loaded key={id} program={bugbountyprogram} />}
    </QueryPage>
  );
}

function Loaded({ program }: { program: Program }) {
  const t = useTexts();
  const canMark = program.allowed_actions.includes("mark_checklist");

  return (
    <Page
      title={t("checklist")}
      subtitle={canMark && t("openHint")}
      back={{ to: programPath("guardian", program), label: program.name }}
    >
      {program.allowed_actions.includes("read_checklist") ? (
        <>
          {!canMark && <Alert severity="info">{t("notOpen")}</Alert>}
          <ChecklistBrowser program={program} canMark={canMark} />
        </>
      ) : (
        <Card>
          <EmptyState title={t("none")} description={t("noneHint")} />
        </Card>
      )}
    </Page>
  );
}
