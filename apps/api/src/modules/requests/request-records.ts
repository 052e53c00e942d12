import type { ProjectRequest } from "@ronda/contract";
import type { RequestStatus } from "@ronda/domain";
import { and, eq, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound, stale } from "../../platform/errors";
import { isStanding } from "../accounts/account-records";
import { companies, users } from "../accounts/accounts.table";
import { invitations } from "../invitations/invitations.table";
import { versionInForce } from "../programs/program-records";
import { programs, programVersions } from "../programs/programs.table";
import { allowedRequestActions, visibleRequests } from "./requests.policy";
import { requests } from "./requests.table";

const requesters = alias(users, "requesters");
const invited = alias(companies, "invited");
const suggested = alias(companies, "suggested");

/** Derived, so that a request is back in the inbox once its contact has an account. */
export const requestStatus = sql<RequestStatus>`case
  when ${requests.state} = 'closed' then 'closed'
  when ${requests.programId} is not null then 'converted'
  when ${invitations.status} = 'open' and ${suggested.id} is null then 'invited'
  when ${requests.state} = 'converted' then 'discarded'
  else 'new' end`;

export const senderCompany = sql<string>`coalesce(${companies.name}, ${requests.visitorCompany})`;
export const senderName = sql<string>`coalesce(${requesters.fullName}, ${requests.visitorName})`;

/** An invitation may have gone to another address than the one that was typed. */
const contactAddress = sql`coalesce(${invitations.email}, ${requests.visitorEmail})`;

export function selectRequests(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      request: requests,
      status: requestStatus,
      senderCompany,
      senderName,
      requester: {
        email: requesters.email,
        phone: requesters.phone,
        closedAt: requesters.closedAt,
      },
      company: { _id: companies.id, name: companies.name },
      suggested: { _id: suggested.id, name: suggested.name },
      invitation: invitations,
      invited: { _id: invited.id, name: invited.name },
      program: { _id: programs.id, type: programs.type },
      programName: programVersions.name,
    })
    .from(requests)
    .leftJoin(requesters, eq(requesters.id, requests.requesterId))
    .leftJoin(companies, eq(companies.id, requests.companyId))
    .leftJoin(invitations, eq(invitations.id, requests.invitationId))
    .leftJoin(invited, eq(invited.id, invitations.companyId))
    .leftJoin(users, and(eq(users.email, contactAddress), isStanding))
    .leftJoin(suggested, eq(suggested.id, users.companyId))
    .leftJoin(programs, eq(programs.id, requests.programId))
    .leftJoin(programVersions, versionInForce)
    .where(and(visibleRequests(actor), condition));
}

export type RequestRecord = Awaited<ReturnType<typeof selectRequests>>[number];

export async function findRequest(ctx: Context, actor: Actor, id: string) {
  const [record] = await selectRequests(ctx, actor, eq(requests.id, id));
  if (!record) throw notFound();
  return record;
}

/** Inside a transaction. Of two who decide a request at once, the second gets a 409. */
export async function lockRequestFor(
  ctx: Context,
  actor: Actor,
  id: string,
  action: ProjectRequest["allowed_actions"][number],
) {
  await ctx.db
    .select({ id: requests.id })
    .from(requests)
    .where(eq(requests.id, id))
    .for("no key update");
  const record = await findRequest(ctx, actor, id);
  if (!allowedRequestActions(record).includes(action)) throw stale();
  return record;
}
