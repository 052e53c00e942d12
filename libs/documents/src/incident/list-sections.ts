import type { IncidentReport } from "@ronda/contract";
import {
  CASEWORK_LIMITS,
  ENTITY_TYPE_LABELS,
  INCIDENT_PHASE_LABELS,
  SEVERITY_LABELS,
  shownEntity,
} from "@ronda/domain";
import type { OutlineSection, Voice } from "./outline";
import { detailed, tableOf } from "./table-of";
import { onlyFirst } from "./texts";

type Section = (report: IncidentReport, voice: Voice) => OutlineSection;

const digest = (sha256: string | null) => sha256 && `SHA-256: ${sha256}`;

/** Says so where a list holds fewer rows than there are. */
function noteOn(
  { rows, count }: { rows: unknown[]; count: number },
  { language }: Voice,
  ...notes: string[]
): string {
  const cap = rows.length < count ? [onlyFirst(rows.length, count)] : [];
  return [...notes, ...cap.map((text) => text[language])].join(" ");
}

const timeline: Section = ({ timeline, alerts }, voice) => {
  const { language, t, time } = voice;
  const skipsAlerts = alerts.count > CASEWORK_LIMITS.sightings;
  const notes = [
    t("timelineNote"),
    ...(skipsAlerts ? [t("sightingsNote")] : []),
  ];
  return {
    title: t("timeline"),
    note: noteOn(timeline, voice, ...notes),
    table: tableOf(
      timeline.rows,
      [
        t("what"),
        // Just wide enough for a digest.
        0.602,
        ({ wording, note, sha256 }) =>
          detailed(wording[language], note, digest(sha256)),
      ],
      [t("happened"), 0.199, (entry) => time(entry.occurred_at)],
      [
        t("recorded"),
        0.199,
        (entry) => detailed(time(entry.recorded_at), entry.actor?.full_name),
      ],
    ),
  };
};

const entities: Section = ({ entities }, voice) => {
  const { language, t } = voice;
  return {
    title: t("entities"),
    note: noteOn(entities, voice, t("entitiesNote")),
    table: tableOf(
      entities.rows,
      [t("entity"), 0.79, (one) => ({ text: shownEntity(one), isCode: true })],
      [t("type"), 0.21, ({ type }) => ENTITY_TYPE_LABELS[type][language]],
    ),
  };
};

const alerts: Section = ({ alerts }, voice) => {
  const { language, t, time } = voice;
  return {
    title: t("alerts"),
    note: noteOn(alerts, voice, t("alertsNote")),
    table: tableOf(
      alerts.rows,
      [
        t("alert"),
        0.47,
        ({ title, severity, source }) =>
          detailed(title, `${SEVERITY_LABELS[severity][language]} · ${source}`),
      ],
      [t("events"), 0.11, ({ count }) => count.toLocaleString(language)],
      [t("firstSeen"), 0.21, (alert) => time(alert.first_seen_at)],
      [t("lastSeen"), 0.21, (alert) => time(alert.last_seen_at)],
    ),
  };
};

const actions: Section = ({ tasks }, { language, t, time }) => ({
  title: t("actions"),
  table: tableOf(
    tasks,
    [t("task"), 0.58, ({ title, note }) => detailed(title[language], note)],
    [t("phase"), 0.21, ({ phase }) => INCIDENT_PHASE_LABELS[phase][language]],
    [
      t("done"),
      0.21,
      ({ done_at, done_by, assignee }) =>
        done_at
          ? detailed(time(done_at), done_by?.full_name)
          : detailed(t("notDone"), assignee?.full_name),
    ],
  ),
});

const evidence: Section = ({ evidence }, { language, t, time }) => ({
  title: t("evidence"),
  table: tableOf(
    evidence,
    [
      t("evidenceFile"),
      0.79,
      ({ name, size, note, sha256 }) =>
        detailed(
          `${name} (${size.toLocaleString(language)} ${t("bytes")})`,
          note,
          digest(sha256),
        ),
    ],
    [
      t("added"),
      0.21,
      (file) => detailed(time(file.added_at), file.added_by.full_name),
    ],
  ),
});

export function listSections(report: IncidentReport, voice: Voice) {
  return [timeline, entities, alerts, actions, evidence]
    .map((section) => section(report, voice))
    .map((one) => (one.table ? one : { ...one, note: voice.t("none") }));
}
