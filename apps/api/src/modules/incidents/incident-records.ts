import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import type { AuditDetails } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { conflict, notFound } from "../../platform/errors";
import { visibleIncidents } from "./incidents.policy";
import { incidents, type IncidentRow } from "./incidents.table";

export async function findIncident(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<IncidentRow> {
  const [incident] = await ctx.db
    .select()
    .from(incidents)
    .where(and(eq(incidents.id, id), visibleIncidents(actor)));
  if (!incident) throw notFound();
  return incident;
}

/**
 * Every change to an incident, or to a part of it, runs in this. Changes take
 * turns, and whoever has it open sees them. Call `lockAlerts` only inside it.
 */
export function changingIncident<Result>(
  ctx: Context,
  actor: Actor,
  id: string,
  change: (incident: IncidentRow) => Promise<Result>,
): Promise<Result> {
  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, `incident ${id}`);
    const result = await change(await findIncident(ctx, actor, id));
    await ctx.signals.send("incident_changed", [id]);
    return result;
  });
}

export async function updateIncident(
  ctx: Context,
  id: string,
  columns: Partial<IncidentRow>,
): Promise<void> {
  await ctx.db.update(incidents).set(columns).where(eq(incidents.id, id));
}

export function requireOpen({ phase }: IncidentRow): void {
  if (phase !== "closed") return;
  throw conflict("incident_closed", {
    en: "This incident is closed. Reopen it first.",
    id: "Insiden ini sudah ditutup. Buka kembali terlebih dahulu.",
  });
}

/** Only those who see the incident read the entry. */
export function auditIncident(
  ctx: Context,
  actor: Actor | null,
  action: Extract<AuditAction, `incident.${string}`>,
  { id, companyId }: IncidentRow,
  changes?: AuditDetails["changes"],
) {
  const details = { changes };
  return audit(ctx, actor, { action, subjectId: id, companyId, details });
}
