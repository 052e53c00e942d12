import Alert from "@mui/material/Alert";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import { callApi } from "@ronda/api-client";
import { exportIncidentReport, type IncidentReport } from "@ronda/contract";
import { incidentOutline, incidentReportPaper } from "@ronda/documents";
import { incidentPath, type Language } from "@ronda/domain";
import { useLiveIncident } from "@ronda/notifications";
import { Page, QueryPage, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { useParams } from "react-router-dom";
import { LanguageToggle } from "../breaches/language-toggle";
import { PdfButton } from "../documents/pdf-button";
import { whileVisible } from "../incidents/while-visible";
import { useReader } from "../vulnerabilities/use-reader";
import { useIncidentReport } from "./endpoints";
import { FactGrid, ReportSection } from "./report-section";
import { useTexts } from "./texts";

export function IncidentReportPage() {
  const { id = "" } = useParams();
  const t = useTexts();
  const own = useLanguage();
  const [language = own, setLanguage] = useState<Language>();
  const params = { id };
  const query = useIncidentReport({ params });
  const back = { to: incidentPath(useReader(), id), label: t("back") };
  useLiveIncident(id);

  async function layOut() {
    const { report } = await callApi(exportIncidentReport, { params });
    return incidentReportPaper(report, language);
  }

  return (
    <QueryPage query={whileVisible(query)} title={t("title")} back={back}>
      {({ report }) => (
        <Page
          back={back}
          overline={`${t("title")} · ${report.incident.reference}`}
          title={report.incident.title}
          actions={
            <>
              <LanguageToggle value={language} onChange={setLanguage} />
              <PdfButton label={t("pdf")} layOut={layOut} />
            </>
          }
        >
          <Report report={report} language={language} />
        </Page>
      )}
    </QueryPage>
  );
}

function Report(props: { report: IncidentReport; language: Language }) {
  const { report, language } = props;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { warnings, facts, sections } = incidentOutline(
    report,
    language,
    timeZone,
  );

  return (
    <Stack lang={language} spacing={2} useFlexGap>
      {warnings.map((warning) => (
        <Alert key={warning} severity="warning">
          {warning}
        </Alert>
      ))}
      <Card sx={{ p: 2 }}>
        <FactGrid facts={facts} />
      </Card>
      {sections.map((section) => (
        <ReportSection key={section.title} {...section} />
      ))}
    </Stack>
  );
}
