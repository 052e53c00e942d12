import type { IncidentPhase } from "./incident";
import type { Localized } from "./language";

export const CASEWORK_LIMITS = {
  /** Characters of an event or a comment. */
  text: 5000,
  /** Characters of guidance, a reason or a task's note. */
  note: 1000,
  /** Characters that always fit a field of an upload. */
  evidenceNote: 300,
  title: 200,
  /** The alerts of one incident that its timeline shows, earliest first. */
  sightings: 50,
  incidentTasks: 200,
  incidentEvidence: 200,
  playbookTasks: 50,
  ownPlaybooks: 50,
} as const;

export const TIMELINE_KINDS = ["event", "alert", "comment", "change"] as const;
export type TimelineKind = (typeof TIMELINE_KINDS)[number];

export const TIMELINE_KIND_LABELS: Record<TimelineKind, Localized> = {
  event: { en: "Events", id: "Kejadian" },
  alert: { en: "Alerts", id: "Peringatan" },
  comment: { en: "Comments", id: "Komentar" },
  change: { en: "Changes", id: "Perubahan" },
};

/** A closed incident's tasks cannot be worked on, so none belongs to that phase. */
export const TASK_PHASES = [
  "triage",
  "containment",
  "eradication",
  "recovery",
] as const satisfies IncidentPhase[];
export type TaskPhase = (typeof TASK_PHASES)[number];

/** In the order of their phases, and within one in the order given. */
export function byPhase<Task extends { phase: TaskPhase }>(tasks: Task[]) {
  return TASK_PHASES.flatMap((phase) =>
    tasks.filter((task) => task.phase === phase),
  );
}

/** People's own text reads the same in every language. */
export function inEveryLanguage(text: string | Localized): Localized {
  return typeof text === "string" ? { en: text, id: text } : text;
}

/** People edit in one language. A text that they left alone keeps the other. */
export function keepingTranslation(typed: string, known: Localized[]) {
  return (
    known.find((text) => Object.values(text).includes(typed)) ??
    inEveryLanguage(typed)
  );
}
