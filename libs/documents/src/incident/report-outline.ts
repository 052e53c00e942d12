import type { Incident, IncidentClock, IncidentReport } from "@ronda/contract";
import {
  formatTimeSpan,
  INCIDENT_ACCOUNT_LABELS,
  INCIDENT_CLOCK_LABELS,
  INCIDENT_PHASE_LABELS,
  SEVERITY_LABELS,
  type IncidentAccount,
  type Language,
} from "@ronda/domain";
import { textsIn } from "../pdf/paper";
import { breachSection } from "./breach-section";
import { listSections } from "./list-sections";
import type { LabelledValue, Outline, OutlineSection, Voice } from "./outline";
import { TEXTS } from "./texts";

/** `timeZone` is an IANA name, such as `Asia/Jakarta`. */
export function incidentOutline(
  report: IncidentReport,
  language: Language,
  timeZone: string,
): Outline {
  const { incident } = report;
  const voice = voiceOf(language, timeZone);
  const { t } = voice;
  const account = (name: IncidentAccount): OutlineSection => ({
    title: INCIDENT_ACCOUNT_LABELS[name][language],
    ...(incident.accounts[name].trim()
      ? { text: incident.accounts[name] }
      : { note: t("unwritten") }),
  });

  return {
    warnings: [
      ...(incident.is_restricted ? [t("restrictedWarning")] : []),
      ...(incident.phase === "closed" ? [] : [t("openWarning")]),
    ],
    facts: [
      ...factsOf(incident, voice),
      { label: t("madeAt"), value: voice.time(report.made_at) },
      { label: t("zone"), value: zoneName(timeZone, report.made_at) },
    ],
    sections: [
      account("summary"),
      account("impact"),
      ...listSections(report, voice),
      breachSection(report, voice),
      account("root_cause"),
      account("lessons"),
    ],
  };
}

function voiceOf(language: Language, timeZone: string): Voice {
  // British English puts the day first, as Indonesian does.
  const times = new Intl.DateTimeFormat(
    language === "en" ? "en-GB" : language,
    {
      dateStyle: "medium",
      timeStyle: "medium",
      timeZone,
    },
  );
  return {
    language,
    t: textsIn(language, TEXTS),
    time: (time) => times.format(new Date(time)),
  };
}

/** `Asia/Jakarta (WIB)`. Only the Indonesian locale knows its zones' short names. */
function zoneName(timeZone: string, time: string): string {
  const short = new Intl.DateTimeFormat("id", {
    timeZone,
    timeZoneName: "short",
  })
    .formatToParts(new Date(time))
    .find(({ type }) => type === "timeZoneName")?.value;
  return short === timeZone ? timeZone : `${timeZone} (${short})`;
}

function factsOf(incident: Incident, voice: Voice): LabelledValue[] {
  const { language, t, time } = voice;
  const { closed_at, finding } = incident;
  return [
    { label: t("company"), value: incident.company.name },
    {
      label: t("severity"),
      value: SEVERITY_LABELS[incident.severity][language],
    },
    {
      label: t("phase"),
      value: INCIDENT_PHASE_LABELS[incident.phase][language],
    },
    { label: t("lead"), value: incident.lead?.full_name ?? t("nobody") },
    { label: t("opened"), value: time(incident.created_at) },
    { label: t("closed"), value: closed_at ? time(closed_at) : t("stillOpen") },
    ...incident.clocks.map((clock) => ({
      label: INCIDENT_CLOCK_LABELS[clock.kind][language],
      value: readingOf(clock, voice),
    })),
    ...(finding ? [{ label: t("finding"), value: finding.reference }] : []),
  ];
}

function readingOf(clock: IncidentClock, { language, t }: Voice): string {
  const { seconds, is_overdue } = clock;
  const reading =
    seconds === null ? t("running") : formatTimeSpan(seconds * 1000, language);
  return is_overdue ? `${reading}, ${t("pastTarget")}` : reading;
}
