import {
  RequestSummary,
  type InboxRow,
  type InputOf,
  type listInbox,
  type ProjectRequest,
} from "@ronda/contract";
import { pdpReadinessOf, TESTING_REQUEST_KINDS } from "@ronda/domain";
import { and, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import {
  findRequest,
  requestStatus,
  selectRequests,
  senderCompany,
  senderName,
  type RequestRecord,
} from "./request-records";
import { allowedRequestActions } from "./requests.policy";
import { requests } from "./requests.table";

type Query = InputOf<typeof listInbox>["query"];

/** Its readers count on every row having a service. */
export async function testingRequests(
  ctx: Context,
  actor: Actor,
  query: Query,
) {
  const q = { ...query.q, kind: query.q.kind ?? [...TESTING_REQUEST_KINDS] };
  const { request, ...facts } = await inbox(ctx, actor, { ...query, q });
  return { ...facts, request: request.map((row) => RequestSummary.parse(row)) };
}

export function requestsMatching(actor: Actor, search?: string) {
  // A company is not shown a visitor's details, so it cannot search them.
  const contact = actor.companyId ? [] : [senderName, requests.visitorEmail];
  return matching(search, requests.reference, senderCompany, ...contact);
}

export async function inbox(ctx: Context, actor: Actor, query: Query) {
  const { q, search } = query;
  const chosen = and(
    q.status && inArray(requestStatus, q.status),
    oneOf(requests.kind, q.kind),
    oneOf(requests.service, q.service),
    requestsMatching(actor, search),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectRequests(ctx, actor, chosen).$dynamic(),
    sorts: { id: requests.id, created_at: requests.createdAt },
    unique: requests.sequence,
  });
  return { ...facts, request: rows.map(summarise) };
}

export async function requestInFull(ctx: Context, actor: Actor, id: string) {
  return { request: present(await findRequest(ctx, actor, id)) };
}

function summarise(record: RequestRecord): InboxRow {
  const { request, status, program, programName } = record;
  const { id, reference, kind, service, targets, estimate } = request;
  return {
    _id: id,
    reference,
    kind,
    status,
    company_name: record.senderCompany,
    service,
    targets,
    estimate,
    program: program && { ...program, name: programName ?? "" },
    close_reason: request.closeReason,
    created_at: request.createdAt.toISOString(),
  };
}

function present(record: RequestRecord): ProjectRequest {
  const { request, requester, invitation, invited } = record;
  const { pdpAnswers: answers } = request;
  const member = requester?.closedAt ? null : requester;
  return {
    ...summarise(record),
    contact: {
      full_name: record.senderName,
      email: member?.email ?? request.visitorEmail,
      phone: member?.phone ?? request.visitorPhone,
    },
    company: record.company,
    suggested_company: record.suggested,
    invitation:
      invitation?.status === "open" && invited
        ? {
            email: invitation.email,
            company_name: invited.name,
            sent_at: invitation.createdAt.toISOString(),
          }
        : null,
    start_date: request.startDate,
    end_date: request.endDate,
    notes: request.notes,
    pdp_result: answers && { answers, ...pdpReadinessOf(answers) },
    meeting: request.meeting,
    allowed_actions: allowedRequestActions(record),
  };
}
