import type { UserNotification } from "@ronda/contract";
import { audienceOf, findingPath, webhookPath } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { accountPathFor } from "./account-path";
import { incidentPathFor } from "./incident-path";
import { headlineOf } from "./messages";
import type { NotificationRecord } from "./notifications.queries";
import { PAYMENT_PATHS } from "./payments";
import { programPathFor } from "./program-path";
import { projectPathFor } from "./project-path";
import { requestPathFor } from "./request-path";

export function presentNotification(
  actor: Actor,
  row: NotificationRecord,
): UserNotification {
  const { id, message, createdAt, readAt, openedAt } = row.notification;
  const title = headlineOf(message)[actor.language];
  const subject = subjectOf(actor, row);
  return {
    attached: null,
    ...subject,
    _id: id,
    id,
    type: message.type,
    title,
    data: { title, description: subject.content },
    created_at: createdAt.toISOString(),
    read_at: readAt?.toISOString() ?? null,
    opened: !!openedAt,
  };
}

function subjectOf(actor: Actor, row: NotificationRecord) {
  const { notification, finding, program, programName, account, payment } = row;
  const audience = audienceOf(actor.role);
  if (finding) {
    return {
      reference_type: "bugbountyprogramreport" as const,
      reference: finding._id,
      attached: finding.programId,
      link: findingPath(audience, finding._id),
      content: finding.name,
    };
  }
  if (program) {
    return {
      reference_type: "bugbountyprogram" as const,
      reference: program._id,
      link: programPathFor(audience, program, notification.message.type),
      content: programName ?? "",
    };
  }
  if (account) {
    return {
      reference_type: "user" as const,
      reference: account._id,
      link: accountPathFor(notification.message, account._id),
      content: `@${account.username}`,
    };
  }
  if (row.request) {
    return {
      reference_type: "request" as const,
      reference: row.request._id,
      link: requestPathFor(audience, row.request._id),
      content: row.request.reference,
    };
  }
  if (row.project) {
    const { scanId } = notification;
    const projectId = row.project._id;
    return {
      reference_type: scanId ? ("scan" as const) : ("project" as const),
      reference: scanId ?? projectId,
      attached: scanId ? projectId : null,
      link: projectPathFor(audience, { projectId, scanId }),
      content: row.project.name,
    };
  }
  if (row.incident) {
    return {
      reference_type: "incident" as const,
      reference: row.incident._id,
      link: incidentPathFor(
        audience,
        row.incident._id,
        notification.message.type,
      ),
      content: row.incident.title,
    };
  }
  if (row.webhook) {
    return {
      reference_type: "webhook" as const,
      reference: row.webhook._id,
      link: webhookPath(row.webhook._id),
      content: row.webhook.name,
    };
  }
  if (payment?.id) {
    return {
      reference_type: payment.type,
      reference: payment.id,
      link: PAYMENT_PATHS[payment.type](audience, payment.id),
      content: payment.reference,
    };
  }
  throw new Error("A notification was read without its record");
}
