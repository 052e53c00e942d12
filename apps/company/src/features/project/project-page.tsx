import type { SentRequest } from "@ronda/contract";
import { Page } from "@ronda/ui";
import { RequestSent } from "@ronda/views";
import { useState } from "react";
import { OwnRequests } from "./own-requests";
import { ProjectForm } from "./project-form";
import { useTexts } from "./texts";

export function ProjectPage() {
  const t = useTexts();
  const [sent, setSent] = useState<SentRequest>();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      {sent ? (
        <RequestSent sent={sent} onAnother={() => setSent(undefined)}>
          {t("next")}
        </RequestSent>
      ) : (
        <ProjectForm onSent={setSent} />
      )}
      <OwnRequests />
    </Page>
  );
}
