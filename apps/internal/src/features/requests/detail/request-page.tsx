import Typography from "@mui/material/Typography";
import type { ProjectRequest } from "@ronda/contract";
import { REQUEST_KIND_LABELS } from "@ronda/domain";
import { Page, QueryPage, Section, useLanguage, WithAside } from "@ronda/ui";
import {
  EstimateBreakdown,
  RequestStatusTag,
  useRequestTexts,
} from "@ronda/views";
import { useParams } from "react-router-dom";
import { REQUESTS_PATH } from "../../../requests/waiting";
import { useRequest } from "../endpoints";
import { ContactSection } from "./contact-section";
import { MeetingSection } from "./meeting-section";
import { PdpHelpSections } from "./pdp-help-sections";
import { RequestActions } from "./request-actions";
import { RequestNotice } from "./request-notice";
import { useTexts } from "./texts";
import { WantedSections } from "./wanted-sections";

export function RequestPage() {
  const t = useTexts();
  const common = useRequestTexts();
  const language = useLanguage();
  const { id = "" } = useParams();
  const query = useRequest({ params: { id } });
  const back = { to: REQUESTS_PATH, label: t("requests") };

  return (
    <QueryPage key={id} title={common("request")} back={back} query={query}>
      {({ request }) => (
        <Page
          back={back}
          overline={`${REQUEST_KIND_LABELS[request.kind][language]} · ${request.reference}`}
          title={request.company_name}
          subtitle={<RequestStatusTag status={request.status} />}
          actions={<RequestActions request={request} />}
        >
          <RequestNotice request={request} />
          <WithAside
            aside={
              <>
                <ContactSection request={request} />
                {request.service && (
                  <EstimateSection estimate={request.estimate} />
                )}
              </>
            }
          >
            {request.service && (
              <WantedSections request={request} service={request.service} />
            )}
            {request.kind === "pdp_help" && (
              <PdpHelpSections request={request} />
            )}
            {request.meeting && (
              <MeetingSection request={request} meeting={request.meeting} />
            )}
          </WithAside>
        </Page>
      )}
    </QueryPage>
  );
}

function EstimateSection({ estimate }: Pick<ProjectRequest, "estimate">) {
  const t = useTexts();
  const common = useRequestTexts();

  return (
    <Section title={common("estimate")} description={estimate && t("asMade")}>
      {estimate ? (
        <EstimateBreakdown estimate={estimate} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {t("noEstimate")}
        </Typography>
      )}
    </Section>
  );
}
