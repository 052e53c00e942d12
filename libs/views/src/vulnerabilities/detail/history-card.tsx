import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { VulnerabilityDetail, VulnerabilityEvent } from "@ronda/contract";
import { SEVERITY_LABELS, type VulnerabilitySeverity } from "@ronda/domain";
import { DateTime, PlainText, Section, useLanguage } from "@ronda/ui";
import { ScanLink } from "./scan-link";
import { useDetailTexts } from "./texts";
import { useDecisionText } from "./use-decision-text";

export function HistoryCard({
  vulnerability,
}: {
  vulnerability: VulnerabilityDetail;
}) {
  const { history, history_count: total } = vulnerability;
  const shown = history.length;
  const say = useDetailTexts();

  return (
    <Section
      title={say("history")}
      description={shown < total && say("someHistory", { shown, total })}
    >
      <Box
        component="ol"
        sx={{ m: 0, p: 0, listStyle: "none", display: "grid", gap: 1.5 }}
      >
        {history.map((event, index) => (
          <Entry key={total - index} event={event} />
        ))}
      </Box>
    </Section>
  );
}

function Entry({ event }: { event: VulnerabilityEvent }) {
  const { at, actor, scan, reason } = event;

  return (
    <Typography component="li" variant="body2">
      <Box sx={{ fontWeight: 550 }}>
        <PlainText>{useDeed(event)}</PlainText>
      </Box>
      {reason && <PlainText>{reason}</PlainText>}
      <Typography variant="caption" component="div" color="textSecondary">
        <DateTime value={at} />
        {(actor ?? scan) && " · "}
        {actor && <PlainText>{actor.name}</PlainText>}
        {scan && <ScanLink id={scan} />}
      </Typography>
    </Typography>
  );
}

function useDeed(event: VulnerabilityEvent): string {
  const { type, tool = "", decision, assignee } = event;
  const say = useDetailTexts();
  const decisionText = useDecisionText();
  const language = useLanguage();
  const named = (severity?: VulnerabilitySeverity) =>
    severity ? SEVERITY_LABELS[severity][language] : "";

  if (type === "decided")
    return decision ? decisionText(decision, event.until) : "";
  if (type === "assigned")
    return assignee ? say(type, { name: assignee.name }) : say("unassigned");
  return say(type, { tool, from: named(event.from), to: named(event.to) });
}
