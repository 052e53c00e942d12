import type { NoticeRecord } from "@ronda/contract";
import {
  dueAtOf,
  NOTICE_RECIPIENT_LABELS,
  noticeStateOf,
  type Localized,
} from "@ronda/domain";
import type { NoticeRow } from "./breaches.table";

export function nameOf(notice: NoticeRow): Localized {
  const { regulatorName: name, recipient } = notice;
  return name ? { en: name, id: name } : NOTICE_RECIPIENT_LABELS[recipient];
}

export function deadlineOf({ knownAt, hours }: NoticeRow): Date | null {
  return hours === null ? null : dueAtOf(knownAt, hours);
}

export function presentNotice(notice: NoticeRow): NoticeRecord {
  const dueAt = deadlineOf(notice);
  return {
    _id: notice.id,
    recipient: notice.recipient,
    name: nameOf(notice),
    known_at: notice.knownAt.toISOString(),
    hours: notice.hours,
    due_at: dueAt?.toISOString() ?? null,
    state: noticeStateOf(dueAt, notice.sentAt),
    sent_at: notice.sentAt?.toISOString() ?? null,
    channel: notice.channel,
  };
}
