import {
  INCIDENT_PHASE_LABELS,
  inEveryLanguage,
  SEVERITY_LABELS,
  type Localized,
} from "@ronda/domain";
import type { Happening } from "./incident-timeline.table";
import { COUNTED, KNOWN_AT, MOVED, NAMED, NO_LEAD, PLAIN } from "./phrases";

/** An alert's first event. It is read from the alert, and never stored. */
export interface Sighting {
  type: "alert_seen";
  name: string;
}

/** `person` is the present name of whoever it is about. */
export function wordingOf(
  happening: Happening | Sighting,
  person: string | undefined,
): Localized {
  switch (happening.type) {
    case "event":
    case "comment":
      return inEveryLanguage(happening.text);
    case "phase_changed":
      return moved(MOVED.phase, INCIDENT_PHASE_LABELS, happening);
    case "severity_changed":
      return moved(MOVED.severity, SEVERITY_LABELS, happening);
    case "breach_marked":
    case "breach_moved":
      return named(KNOWN_AT[happening.type], inJakarta(happening.knownAt));
    case "notice_added":
    case "notice_moved": {
      const { en, id } = named(NAMED[happening.type], happening.name);
      return named(
        { en: `${en}. Known since`, id: `${id}. Diketahui sejak` },
        inJakarta(happening.knownAt),
      );
    }
  }
  if ("personId" in happening)
    return person === undefined
      ? NO_LEAD
      : named(NAMED[happening.type], person);
  if ("count" in happening) return COUNTED[happening.type](happening.count);
  if ("name" in happening) return named(NAMED[happening.type], happening.name);
  return PLAIN[happening.type];
}

function named(phrase: Localized, name: string | Localized): Localized {
  const { en, id } = inEveryLanguage(name);
  return { en: `${phrase.en}: ${en}`, id: `${phrase.id}: ${id}` };
}

function moved<Value extends string>(
  phrase: Localized,
  labels: Record<Value, Localized>,
  { from, to }: { from: NoInfer<Value>; to: NoInfer<Value> },
): Localized {
  return {
    en: `${phrase.en} from ${labels[from].en} to ${labels[to].en}`,
    id: `${phrase.id} dari ${labels[from].id} menjadi ${labels[to].id}`,
  };
}

/** The server does not know its reader's zone, so it names the one that it uses. */
function inJakarta(time: string): Localized {
  const written = (locale: string) =>
    `${new Date(time).toLocaleString(locale, {
      dateStyle: "medium",
      timeStyle: "short",
      timeZone: "Asia/Jakarta",
    })} WIB`;
  return { en: written("en-GB"), id: written("id") };
}
