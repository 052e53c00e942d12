import {
  subjectOfEvent,
  WEBHOOK_SUBJECTS,
  type WebhookEvent,
} from "@ronda/domain";
import { eq, type SQL } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import { NOTHING } from "../../platform/database/lists";
import { webhooks } from "./webhooks.table";

export const keepsWebhooks = (actor: Actor) =>
  !!actor.companyId && can(actor, "sysconfig:webhooks");

export function visibleWebhooks(actor: Actor): SQL {
  return actor.companyId && keepsWebhooks(actor)
    ? eq(webhooks.companyId, actor.companyId)
    : NOTHING;
}

/** A webhook would outlast an impersonation. */
export const mayManage = (actor: Actor) =>
  keepsWebhooks(actor) && !actor.impersonatorId;

export const mayHear = (actor: Actor, event: WebhookEvent) =>
  can(actor, WEBHOOK_SUBJECTS[subjectOfEvent(event)]);
