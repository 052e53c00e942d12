import Article from "@mui/icons-material/ArticleOutlined";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { Incident } from "@ronda/contract";
import { incidentReportPath, INCIDENTS_PATHS } from "@ronda/domain";
import { useLiveIncident } from "@ronda/notifications";
import { Page, PlainText, QueryPage, SeverityTag } from "@ronda/ui";
import { Link, useParams } from "react-router-dom";
import { BreachBanner } from "../../breaches/breach-banner";
import { useReader } from "../../vulnerabilities/use-reader";
import { useIncident } from "../endpoints";
import { AccessTags, PhaseTag } from "../incident-tags";
import { PhaseSteps } from "../phase/phase-steps";
import { useTexts } from "../texts";
import { whileVisible } from "../while-visible";
import { IncidentTabs } from "./incident-tabs";
import { RenameButton } from "./rename-button";
import { TakeLeadButton } from "./take-lead-button";
import { useDetailTexts } from "./texts";

export function IncidentPage() {
  const t = useTexts();
  const say = useDetailTexts();
  const reader = useReader();
  const { id = "" } = useParams();
  const query = useIncident({ params: { id } });
  useLiveIncident(id);
  const back = { to: INCIDENTS_PATHS[reader], label: t("incidents") };

  return (
    <QueryPage title={t("incident")} back={back} query={whileVisible(query)}>
      {({ incident }) => (
        <Page
          key={incident._id}
          back={back}
          overline={incident.reference}
          title={incident.title}
          subtitle={<Standing incident={incident} />}
          actions={
            <>
              <RenameButton incident={incident} />
              <Button
                component={Link}
                to={incidentReportPath(reader, incident._id)}
                variant="outlined"
                startIcon={<Article />}
              >
                {say("report")}
              </Button>
              <TakeLeadButton incident={incident} />
            </>
          }
        >
          <BreachBanner incident={incident} />
          <PhaseSteps incident={incident} />
          <IncidentTabs incident={incident} />
        </Page>
      )}
    </QueryPage>
  );
}

function Standing({ incident }: { incident: Incident }) {
  const t = useTexts();
  const say = useDetailTexts();
  const { company, lead } = incident;
  const people = [
    useReader() === "internal" && company.name,
    lead ? say("ledBy", { name: lead.full_name }) : t("noLead"),
  ];

  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1,
        typography: "body2",
      }}
    >
      <SeverityTag severity={incident.severity} />
      <PhaseTag phase={incident.phase} />
      <AccessTags incident={incident} />
      <PlainText>{people.filter(Boolean).join(" · ")}</PlainText>
    </Box>
  );
}
