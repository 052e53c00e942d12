import {
  FINDING_STATUS_LABELS,
  INCIDENT_PHASE_LABELS,
  NOTICE_RECIPIENT_LABELS,
  PROGRAM_STATUS_LABELS,
  SEVERITY_LABELS,
  visibleText,
  VULNERABILITY_SEVERITIES,
  WEBHOOK_EVENT_LABELS,
  type Language,
  type Localized,
} from "@ronda/domain";
import { addSeconds, JAKARTA_OFFSET } from "../../platform/time";
import type { SentEvent } from "./event-data";

/** Escaping can make it five times as long, and a block holds 3,000. */
const TITLE_LENGTH = 500;

type Labels = Partial<Record<string, Localized>>;

const SEVERITIES: Labels = SEVERITY_LABELS;
const STATUSES: Partial<Record<string, Labels>> = {
  finding: FINDING_STATUS_LABELS,
  program: PROGRAM_STATUS_LABELS,
  incident: INCIDENT_PHASE_LABELS,
};

const WORDS = {
  en: {
    alerts: "Alerts",
    new: "New vulnerabilities",
    reopened: "Reopened",
    closed: "Closed",
    started: "Due",
    near: "Due soon",
    missed: "Missed",
  },
  id: {
    alerts: "Peringatan",
    new: "Kerentanan baru",
    reopened: "Muncul kembali",
    closed: "Ditutup",
    started: "Tenggat",
    near: "Mendekati tenggat",
    missed: "Lewat tenggat",
  },
};

/** Slack's three control characters. */
const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const plain = (text: string) => ({
  type: "plain_text",
  text: escaped(text),
  emoji: false,
});

/** A title is a user's text, so it goes only where Slack parses nothing: not in `text`. */
export function slackMessageOf(
  event: SentEvent,
  language: Language,
  title?: string,
) {
  const { url, reference } = event.data;
  const label = WEBHOOK_EVENT_LABELS[event.type][language];
  const link = `<${escaped(url)}|${reference ? `${reference}: ` : ""}${label}>`;
  const facts = factsOf(event, language).join(" · ");
  const shown = [...visibleText(title ?? "")].slice(0, TITLE_LENGTH).join("");
  return {
    text: `${link} ${escaped(facts)}`.trim(),
    unfurl_links: false,
    blocks: [
      {
        type: "section",
        text: { type: "mrkdwn", text: `*${link}*`, verbatim: true },
      },
      ...(shown ? [{ type: "section", text: plain(shown) }] : []),
      ...(facts ? [{ type: "context", elements: [plain(facts)] }] : []),
    ],
  };
}

function factsOf({ type, data }: SentEvent, language: Language): string[] {
  const {
    severity = "",
    status = "",
    count = 1,
    vulnerabilities,
    deadline,
  } = data;
  const words = WORDS[language];
  const [kind = ""] = type.split(".");
  const facts = [SEVERITIES[severity], STATUSES[kind]?.[status]].flatMap(
    (label) => label?.[language] ?? [],
  );
  if (count > 1) facts.push(`${words.alerts}: ${count}`);
  if (vulnerabilities) {
    const parts = VULNERABILITY_SEVERITIES.toReversed()
      .filter((one) => vulnerabilities.new_by_severity[one])
      .map(
        (one) =>
          `${SEVERITY_LABELS[one][language]} ${vulnerabilities.new_by_severity[one]}`,
      );
    facts.push(
      `${words.new}: ${vulnerabilities.new}${parts.length ? ` (${parts.join(", ")})` : ""}`,
      `${words.reopened}: ${vulnerabilities.reopened}`,
      `${words.closed}: ${vulnerabilities.closed}`,
    );
  }
  if (deadline) {
    const local = addSeconds(new Date(deadline.due_at), JAKARTA_OFFSET);
    facts.push(
      NOTICE_RECIPIENT_LABELS[deadline.recipient][language],
      `${words[deadline.stage]}: ${local.toISOString().slice(0, 16).replace("T", " ")} WIB`,
    );
  }
  return facts;
}
