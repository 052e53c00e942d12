import {
  listGuardians,
  listInbox,
  listIncidents,
  listScans,
  type QueueHead,
} from "@ronda/contract";
import {
  ADMIN_QUEUES as QUEUES,
  guardianPath,
  incidentPath,
  programPath,
  requestPath,
  scanPath,
  type AdminQueue,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { incidentList } from "../incidents/incidents.queries";
import { guardianList } from "../office/guardians.queries";
import { inbox } from "../requests/requests.queries";
import { scanList } from "../scans/scans.queries";
import { findingsHead, firstOf, firstPrograms, headOf } from "./heads";

export async function adminQueues(
  ctx: Context,
  actor: Actor,
): Promise<Record<AdminQueue, QueueHead>> {
  return {
    triage: await findingsHead(ctx, actor, QUEUES.triage, "submitted_at"),
    overdue: await findingsHead(ctx, actor, QUEUES.overdue, "due_at"),
    appeals: await findingsHead(ctx, actor, QUEUES.appeals, "submitted_at"),
    programs: await programs(ctx, actor),
    identities: await identities(ctx, actor),
    requests: await requests(ctx, actor),
    incidents: await incidents(ctx, actor),
    scans: await scans(ctx, actor),
  };
}

async function programs(ctx: Context, actor: Actor) {
  const list = await firstPrograms(ctx, actor, QUEUES.programs, "changed_at");
  return headOf(list.count, list.first, (row) => ({
    title: row.name,
    at: row.changed_at,
    path: programPath("internal", row),
  }));
}

async function identities(ctx: Context, actor: Actor) {
  const query = firstOf(listGuardians, QUEUES.identities, "kyc_submitted_at");
  const { count, userguardian } = await guardianList(ctx, actor, query);
  return headOf(count, userguardian, (row) => ({
    title: row.full_name,
    at: row.kyc_submitted_at ?? row.created_at,
    path: guardianPath(row._id),
  }));
}

async function requests(ctx: Context, actor: Actor) {
  const query = firstOf(listInbox, QUEUES.requests, "created_at");
  const { count, request } = await inbox(ctx, actor, query);
  return headOf(count, request, (row) => ({
    title: row.company_name || row.reference,
    at: row.created_at,
    path: requestPath(row._id),
  }));
}

async function incidents(ctx: Context, actor: Actor) {
  const query = firstOf(listIncidents, QUEUES.incidents, "created_at");
  const { count, incident } = await incidentList(ctx, actor, query);
  return headOf(count, incident, (row) => ({
    title: row.title,
    at: row.created_at,
    path: incidentPath("internal", row._id),
  }));
}

async function scans(ctx: Context, actor: Actor) {
  const query = firstOf(listScans, QUEUES.scans, "created_at");
  const { count, scan } = await scanList(ctx, actor, query);
  return headOf(count, scan, (row) => ({
    title: row.project.name,
    at: row.created_at,
    path: scanPath("internal", row._id),
  }));
}
