import type {
  AlertCategory,
  AlertFormat,
  EntityName,
  VulnerabilitySeverity,
} from "@ronda/domain";

/** What every format is read into. Its texts are fit for `text` columns. */
export interface AlertEvent {
  format: AlertFormat;
  /** Equal for an event that its source sends again, and for no other. */
  identity: string;
  rule: string;
  title: string;
  severity: VulnerabilitySeverity;
  category: AlertCategory;
  occurredAt: Date;
  /** The first is its subject, which repeats are grouped by. */
  entities: EntityName[];
  /** The IP address of the party that it accuses. */
  origin: string | null;
  original: unknown;
}
