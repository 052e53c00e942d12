import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { Incident } from "@ronda/contract";
import { findingPath, INCIDENT_CLOCK_LABELS } from "@ronda/domain";
import {
  Fact,
  Facts,
  PlainText,
  Section,
  useLanguage,
  WithAside,
} from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { ClockTag } from "../../triage/clocks/clock-tag";
import { useReader } from "../../vulnerabilities/use-reader";
import { AccessCard } from "../access/access-card";
import { HelpCard } from "../access/help-card";
import { Accounts } from "./accounts";
import { DetailsCard } from "./details-card";
import { useOverviewTexts } from "./texts";

export function OverviewTab({ incident }: { incident: Incident }) {
  return (
    <WithAside
      aside={
        <>
          <DetailsCard incident={incident} />
          <ClocksCard clocks={incident.clocks} />
          {incident.finding && <FindingCard {...incident.finding} />}
          <AccessCard incident={incident} />
          <HelpCard incident={incident} />
        </>
      }
    >
      <Accounts incident={incident} />
    </WithAside>
  );
}

function ClocksCard({ clocks }: Pick<Incident, "clocks">) {
  const say = useOverviewTexts();
  const language = useLanguage();

  return (
    <Section title={say("clocks")}>
      <Facts>
        {clocks.map((clock) => (
          <Fact
            key={clock.kind}
            label={INCIDENT_CLOCK_LABELS[clock.kind][language]}
          >
            <ClockTag clock={clock} />
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}

function FindingCard(finding: NonNullable<Incident["finding"]>) {
  const say = useOverviewTexts();

  return (
    <Section title={say("finding")}>
      <Link
        component={RouterLink}
        to={findingPath(useReader(), finding._id)}
        variant="body2"
        sx={{ fontWeight: 550 }}
      >
        <PlainText lines={2}>{finding.title}</PlainText>
      </Link>
      <Typography variant="caption" component="div" color="textSecondary">
        {finding.reference}
      </Typography>
    </Section>
  );
}
