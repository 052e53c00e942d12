import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { VulnerabilitySource } from "@ronda/contract";
import { DateTime, PlainText, SeverityTag, Tag } from "@ronda/ui";
import { Fragment, type ReactNode } from "react";
import { Reference } from "./reference";
import { ScanLink } from "./scan-link";
import { useDetailTexts } from "./texts";

const FACTS = [
  "rule",
  "target",
  "location",
  "line",
  "method",
  "parameter",
  "matcher",
  "package",
  "version",
  "fixed_version",
  "vector",
] as const;

const EVIDENCE = {
  m: 0,
  p: 1.5,
  maxHeight: 420,
  overflowY: "auto",
  fontSize: 12.5,
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
  bgcolor: "background.subtle",
};

interface SourceCardProps {
  source: VulnerabilitySource;
  /** The vulnerability's, which the card does not repeat. */
  title: string;
}

/** What one tool said. A scanned site chose much of it, so all of it is plain text. */
export function SourceCard({ source, title }: SourceCardProps) {
  const { is_reported, evidence, references } = source;
  const say = useDetailTexts();

  return (
    <Card
      component="article"
      sx={{
        p: 2,
        display: "grid",
        gridTemplateColumns: "minmax(0, 1fr)",
        gap: 2,
      }}
    >
      <Box
        sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}
      >
        <Typography variant="h3" component="h2" sx={{ mr: "auto" }}>
          <PlainText>
            {source.title === title
              ? source.tool
              : `${source.tool}: ${source.title}`}
          </PlainText>
        </Typography>
        <SeverityTag severity={source.severity} score={source.score} />
        <Tag dot tone={is_reported ? "warning" : "success"}>
          {say(is_reported ? "reported" : "gone")}
        </Tag>
      </Box>
      {!source.target && (
        <Alert severity="info" role="note">
          {say("noTarget")}
        </Alert>
      )}
      <SourceFacts source={source} />
      {(["description", "remediation"] as const).map(
        (part) =>
          source[part] && (
            <Part key={part} title={say(part)}>
              <PlainText>{source[part]}</PlainText>
            </Part>
          ),
      )}
      {evidence && (
        <Part title={say("evidence")}>
          <Box
            component="pre"
            tabIndex={0}
            role="group"
            aria-label={say("evidence")}
            sx={EVIDENCE}
          >
            <PlainText>{evidence}</PlainText>
          </Box>
        </Part>
      )}
      {references.length > 0 && (
        <Part title={say("references")}>
          <Box component="ul" sx={{ m: 0, pl: 2.5, "& li": { py: 0.25 } }}>
            {references.map((reference) => (
              <li key={reference}>
                <Reference>{reference}</Reference>
              </li>
            ))}
          </Box>
        </Part>
      )}
    </Card>
  );
}

function SourceFacts({ source }: { source: VulnerabilitySource }) {
  const say = useDetailTexts();

  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: "grid",
        gridTemplateColumns: "max-content minmax(0, 1fr)",
        gap: "6px 16px",
        typography: "body2",
        "& dt": { color: "text.secondary" },
        "& dd": { m: 0 },
      }}
    >
      {FACTS.filter((fact) => source[fact]).map((fact) => (
        <Fragment key={fact}>
          <dt>{say(fact)}</dt>
          <dd>
            <PlainText>{String(source[fact])}</PlainText>
          </dd>
        </Fragment>
      ))}
      <dt>{say("firstSeen")}</dt>
      <dd>
        <DateTime value={source.first_seen_at} />
      </dd>
      <dt>{say("lastSeen")}</dt>
      <dd>
        <DateTime value={source.last_seen_at} /> ·{" "}
        <ScanLink id={source.last_scan} />
      </dd>
    </Box>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <Typography variant="subtitle2" component="h3" sx={{ mb: 0.5 }}>
        {title}
      </Typography>
      {children}
    </div>
  );
}
