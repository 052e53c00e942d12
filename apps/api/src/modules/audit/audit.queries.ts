import type { InputOf, listAudit, ResponseOf } from "@ronda/contract";
import type { AuditCategory } from "@ronda/domain";
import { and, isNotNull, or, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { AUDIT_ACTIONS } from "../../platform/audit-actions";
import { auditEntries as entries } from "../../platform/audit.table";
import type { Context } from "../../platform/context";
import {
  holds,
  matching,
  oneOf,
  pageOf,
  within,
} from "../../platform/database/lists";
import { companies, users } from "../accounts/accounts.table";
import { findings } from "../findings/findings.table";
import { incidents } from "../incidents/incidents.table";
import { invitations } from "../invitations/invitations.table";
import { programVersions } from "../programs/programs.table";
import {
  doers,
  impersonators,
  SCAN_NAMES,
  seesScanNames,
  selectEntries,
  visibleEntries,
} from "./audit-records";
import { presentEntry } from "./audit.presenter";

const actionsIn = (categories: AuditCategory[]) =>
  Object.entries(AUDIT_ACTIONS)
    .filter(([, { category }]) => categories.includes(category))
    .map(([action]) => action);

export async function auditList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listAudit>["query"],
): Promise<ResponseOf<typeof listAudit>> {
  const { q, search } = query;
  const people = [entries.actorId, entries.impersonatorId, entries.subjectId];
  const scanNames = seesScanNames(actor) ? SCAN_NAMES : [];
  const chosen = and(
    visibleEntries(actor),
    oneOf(entries.action, q.action),
    oneOf(entries.action, q.category && actionsIn(q.category)),
    oneOf(entries.companyId, q.company),
    or(...people.map((column) => oneOf(column, q.person))),
    holds(isNotNull(entries.impersonatorId), q.is_impersonated),
    ...within(entries.createdAt, q.created_from, q.created_to),
    matching(
      search,
      doers.fullName,
      impersonators.fullName,
      users.fullName,
      companies.name,
      programVersions.name,
      findings.reference,
      incidents.reference,
      invitations.email,
      ...scanNames.map((name) => sql`(${entries.details} ->> ${name}::text)`),
    ),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectEntries(ctx, actor, chosen).$dynamic(),
    sorts: { id: entries.id, created_at: entries.createdAt },
    unique: entries.sequence,
  });
  return { ...facts, entry: rows.map((row) => presentEntry(actor, row)) };
}
