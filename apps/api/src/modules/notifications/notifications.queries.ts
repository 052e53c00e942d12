import {
  listNotifications,
  type InputOf,
  type ResponseOf,
} from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import {
  and,
  count,
  desc,
  eq,
  isNotNull,
  isNull,
  or,
  sql,
  type SQL,
} from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single, type Db } from "../../platform/database/db";
import { holds, matching, pageOf } from "../../platform/database/lists";
import { preparedFor } from "../../platform/database/prepared";
import { users } from "../accounts/accounts.table";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { visibleIncidents } from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";
import { versionInForce } from "../programs/program-records";
import { visiblePrograms } from "../programs/programs.policy";
import { programs, programVersions } from "../programs/programs.table";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { visibleRequests } from "../requests/requests.policy";
import { requests } from "../requests/requests.table";
import { visibleWebhooks } from "../webhooks/webhooks.policy";
import { webhooks } from "../webhooks/webhooks.table";
import { presentNotification } from "./notifications.presenter";
import { notifications } from "./notifications.table";
import { visiblePayments } from "./payments";

const isUnread = isNull(notifications.readAt);

/** The actor's notifications about records that they can still see. */
function selectNotifications(db: Db, actor: Actor, condition?: SQL) {
  const payments = visiblePayments(db, actor);
  return db
    .select({
      notification: notifications,
      finding: {
        _id: findings.id,
        name: findings.title,
        programId: findings.programId,
      },
      program: { _id: programs.id, type: programs.type },
      programName: programVersions.name,
      account: { _id: users.id, username: users.username },
      request: { _id: requests.id, reference: requests.reference },
      project: { _id: projects.id, name: projects.name },
      incident: { _id: incidents.id, title: incidents.title },
      webhook: { _id: webhooks.id, name: webhooks.name },
      payment: {
        id: payments.id,
        type: payments.type,
        reference: payments.reference,
      },
    })
    .from(notifications)
    .leftJoin(
      findings,
      and(eq(findings.id, notifications.findingId), visibleFindings(actor)),
    )
    .leftJoin(
      programs,
      and(eq(programs.id, notifications.programId), visiblePrograms(actor)),
    )
    .leftJoin(programVersions, versionInForce)
    .leftJoin(
      users,
      and(eq(users.id, notifications.accountId), concerns(actor)),
    )
    .leftJoin(payments, eq(payments.id, notifications.paymentId))
    .leftJoin(
      requests,
      and(eq(requests.id, notifications.requestId), visibleRequests(actor)),
    )
    .leftJoin(
      projects,
      and(eq(projects.id, notifications.projectId), visibleProjects(actor)),
    )
    .leftJoin(
      incidents,
      and(eq(incidents.id, notifications.incidentId), visibleIncidents(actor)),
    )
    .leftJoin(
      webhooks,
      and(eq(webhooks.id, notifications.webhookId), visibleWebhooks(actor)),
    )
    .where(
      and(
        eq(notifications.userId, actor.id),
        or(
          isNotNull(findings.id),
          isNotNull(programs.id),
          isNotNull(users.id),
          isNotNull(payments.id),
          isNotNull(requests.id),
          isNotNull(projects.id),
          isNotNull(incidents.id),
          isNotNull(webhooks.id),
        ),
        condition,
      ),
    );
}

/** The accounts whose events the actor may hear of. */
function concerns({ id, role }: Actor) {
  const isNear = or(eq(users.id, id), eq(users.referrerId, id));
  return and(isNull(users.closedAt), isAdmin(role) ? undefined : isNear);
}

export async function notificationList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listNotifications>["query"],
): Promise<ResponseOf<typeof listNotifications>> {
  const chosen = and(
    holds(isUnread, query.q.unread),
    matching(
      query.search,
      findings.title,
      programVersions.name,
      projects.name,
      incidents.title,
    ),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectNotifications(ctx.db, actor, chosen).$dynamic(),
    sorts: { id: notifications.id, created_at: notifications.createdAt },
    unique: notifications.sequence,
  });
  return {
    ...facts,
    usernotification: rows.map((row) => presentNotification(actor, row)),
    unread: await unreadCount(ctx, actor),
  };
}

const unread = preparedFor((db, actor) =>
  db
    .select({ count: count() })
    .from(
      sql`(${selectNotifications(db, actor, isUnread).getSQL()}) as unread`,
    ),
);

async function unreadCount(ctx: Context, actor: Actor) {
  return single(await unread(ctx.db, actor)).count;
}

const newest = preparedFor((db, actor) =>
  selectNotifications(db, actor)
    .orderBy(desc(notifications.createdAt), desc(notifications.sequence))
    .limit(listNotifications.query.parse({}).limit),
);

/** The list's first page, as a socket is sent it. */
export async function bellOf(ctx: Context, actor: Actor) {
  const rows = await newest(ctx.db, actor);
  return {
    count: await unreadCount(ctx, actor),
    notification: rows.map((row) => presentNotification(actor, row)),
  };
}

export type NotificationRecord = Awaited<
  ReturnType<typeof selectNotifications>
>[number];
