import type { IncidentEdit } from "@ronda/contract";
import { INCIDENT_ACCOUNT_LABELS, INCIDENT_ACCOUNTS } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid, stale } from "../../platform/errors";
import type { Happening } from "../incident-timeline/incident-timeline.table";
import { recordEntry } from "../incident-timeline/record-entry";
import { changingWithTeam } from "./changing-with-team";
import { requireOpen, updateIncident } from "./incident-records";
import type { IncidentRow } from "./incidents.table";
import { admittedTo } from "./named-people";
import { responseTeam } from "./response-team";
import { tellOfIncident } from "./tell-of-incident";

type Editable = Pick<IncidentRow, "title" | "severity" | "leadId" | "accounts">;

export function editIncident(
  ctx: Context,
  actor: Actor,
  id: string,
  edit: IncidentEdit,
): Promise<void> {
  return changingWithTeam(ctx, actor, id, async (incident) => {
    if (edit.revision !== incident.revision) throw stale();
    const next: Editable = {
      title: edit.title ?? incident.title,
      severity: edit.severity ?? incident.severity,
      leadId: edit.lead === undefined ? incident.leadId : edit.lead,
      accounts: { ...incident.accounts, ...edit.accounts },
    };
    const changes = changesBetween(incident, next);
    if (changes.length === 0) return;

    const isLeadChanged = next.leadId !== incident.leadId;
    const newLeadId = isLeadChanged ? next.leadId : null;
    if (isLeadChanged || next.severity !== incident.severity)
      requireOpen(incident);
    if (newLeadId) await requireFitToLead(ctx, incident, newLeadId);

    await updateIncident(ctx, id, {
      ...next,
      firstLedAt: incident.firstLedAt ?? (newLeadId ? ctx.now() : null),
      revision: incident.revision + 1,
    });
    for (const change of changes) await recordEntry(ctx, actor, id, change);
    if (newLeadId) {
      const message = { type: "incident_lead" } as const;
      await tellOfIncident(
        ctx,
        actor,
        incident,
        message,
        (reader) => reader.id === newLeadId,
      );
    }
  });
}

function changesBetween(from: Editable, to: Editable): Happening[] {
  const changes: Happening[] = [];
  if (to.title !== from.title)
    changes.push({ type: "title_changed", name: to.title });
  if (to.severity !== from.severity)
    changes.push({
      type: "severity_changed",
      from: from.severity,
      to: to.severity,
    });
  if (to.leadId !== from.leadId)
    changes.push({ type: "lead_changed", personId: to.leadId });
  for (const account of INCIDENT_ACCOUNTS) {
    if ((to.accounts[account] ?? "") === (from.accounts[account] ?? ""))
      continue;
    changes.push({
      type: "account_edited",
      name: INCIDENT_ACCOUNT_LABELS[account],
    });
  }
  return changes;
}

/** Choosing a lead lets nobody in, so staff may do it too. */
async function requireFitToLead(
  ctx: Context,
  incident: IncidentRow,
  userId: string,
) {
  const team = await responseTeam(ctx, incident.companyId);
  const admitted = await admittedTo(ctx, incident, team);
  if (admitted.some((one) => one._id === userId && one.can_respond)) return;
  throw invalid("lead", {
    en: "The lead must be someone in the company who sees this incident and may work on it.",
    id: "Pemimpin harus anggota perusahaan yang dapat melihat dan menangani insiden ini.",
  });
}
