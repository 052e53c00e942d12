import type {
  IncidentPhase,
  Localized,
  SeverityBand,
  TimelineKind,
} from "@ronda/domain";
import {
  index,
  pgTable,
  text,
  uuid,
  type AnyPgColumn,
} from "drizzle-orm/pg-core";
import { id, jsonText, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { ofIncident } from "../incidents/incidents.table";

/** Stored as facts, and put into words in the reader's language when read. */
export type Happening =
  | {
      type: "opened" | "restricted" | "unrestricted" | "staff_released";
    }
  | { type: "event" | "event_struck" | "comment"; text: string }
  | {
      type: "phase_changed";
      from: IncidentPhase;
      to: IncidentPhase;
      text?: string;
    }
  | { type: "staff_called"; text: string }
  | { type: "title_changed" | "account_edited"; name: string | Localized }
  | { type: "severity_changed"; from: SeverityBand; to: SeverityBand }
  | {
      type: "lead_changed" | "person_added" | "person_removed";
      personId: string | null;
    }
  | {
      type:
        | "alerts_added"
        | "alerts_removed"
        | "entities_added"
        | "entities_removed";
      count: number;
    }
  | {
      type:
        | "playbook_added"
        | "task_added"
        | "task_edited"
        | "task_unassigned"
        | "task_removed"
        | "task_done"
        | "task_noted"
        | "task_reopened";
      name: string | Localized;
      text?: string;
    }
  | {
      type: "evidence_added" | "evidence_removed";
      name: string;
      sha256: string;
      text?: string;
    }
  | { type: "breach_marked" | "breach_moved"; knownAt: string; text?: string }
  | { type: "breach_withdrawn"; text: string }
  | {
      type: "notice_added" | "notice_moved";
      name: Localized;
      knownAt: string;
      text?: string;
    }
  | {
      type: "notice_sent" | "notice_unsent" | "notice_removed";
      name: string | Localized;
      text?: string;
    };

/** Append-only, by a trigger. */
export const incidentEntries = pgTable(
  "incident_entries",
  {
    id: id(),
    sequence: sequence(),
    incidentId: ofIncident(),
    happening: jsonText<Happening>().notNull(),
    kind: text().$type<TimelineKind>().notNull().default("change"),
    /** The event that this one corrects, or strikes out. */
    amendsId: uuid()
      .unique()
      .references((): AnyPgColumn => incidentEntries.id),
    actorId: uuid().references(() => users.id),
    occurredAt: time().notNull(),
    recordedAt: time().notNull(),
  },
  (table) => [index().on(table.incidentId, table.occurredAt)],
);
