import type {
  DeliveryType,
  NoticeRecipient,
  ProgramType,
  Reminder,
  VulnerabilitySeverity,
} from "@ronda/domain";

/** All that a payload can hold, beside a title. None of it is a user's text. */
export interface EventData {
  id: string;
  url: string;
  reference?: string;
  severity?: string;
  status?: string;
  previous_status?: string;
  program_id?: string;
  program_type?: ProgramType;
  project_id?: string;
  comment_id?: string;
  /** Of the alerts that turned critical in one batch. */
  count?: number;
  vulnerabilities?: {
    new: number;
    new_by_severity: Record<VulnerabilitySeverity, number>;
    reopened: number;
    closed: number;
  };
  deadline?: {
    id: string;
    recipient: NoticeRecipient;
    stage: Reminder["stage"];
    due_at: string;
  };
}

export interface SentEvent {
  type: DeliveryType;
  createdAt: Date;
  data: EventData;
}

export function payloadOf(
  { type, createdAt, data }: SentEvent,
  title?: string,
) {
  return { type, timestamp: createdAt.toISOString(), data: { ...data, title } };
}
