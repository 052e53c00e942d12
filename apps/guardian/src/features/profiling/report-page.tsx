import Alert from "@mui/material/Alert";
import { profilingPath } from "@ronda/domain";
import { Page, PlainText, QueryPage, WithAside } from "@ronda/ui";
import { useProfilingSummary } from "@ronda/views";
import { useState } from "react";
import { useParams } from "react-router-dom";
import { EntryForm } from "./entry-form";
import { SentList, type Sent } from "./sent-list";
import { useTexts } from "./texts";

export function ReportPage() {
  const { id = "" } = useParams();
  const t = useTexts();
  const [sent, setSent] = useState<Sent[]>([]);

  return (
    <QueryPage
      query={useProfilingSummary({ params: { id } })}
      title={t("report")}
    >
      {({ program, allowed_actions }) => {
        const isOpen = allowed_actions.includes("report");
        return (
          <Page
            title={t("report")}
            subtitle={<PlainText>{program.name}</PlainText>}
            back={{ to: profilingPath(id), label: t("entries") }}
          >
            {!isOpen && <Alert severity="warning">{t("closed")}</Alert>}
            <WithAside aside={<SentList sent={sent} />}>
              <EntryForm
                programId={id}
                isOpen={isOpen}
                onSent={(latest) => setSent([...latest, ...sent])}
              />
            </WithAside>
          </Page>
        );
      }}
    </QueryPage>
  );
}
