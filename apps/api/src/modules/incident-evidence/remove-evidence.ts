import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { discardFile } from "../files/discard-file";
import { recordEntry } from "../incident-timeline/record-entry";
import {
  auditIncident,
  changingIncident,
  requireOpen,
} from "../incidents/incident-records";
import { fileFact } from "./file-fact";
import { findEvidence } from "./incident-evidence.queries";
import { incidentEvidence } from "./incident-evidence.table";

export async function removeEvidence(
  ctx: Context,
  actor: Actor,
  id: string,
  reason: string,
) {
  const { file, incident } = await findEvidence(ctx, actor, id);
  await changingIncident(ctx, actor, incident.id, async (current) => {
    requireOpen(current);
    const [removed] = await ctx.db
      .delete(incidentEvidence)
      .where(eq(incidentEvidence.fileId, id))
      .returning();
    if (!removed) throw notFound();
    await recordEntry(ctx, actor, incident.id, {
      type: "evidence_removed",
      name: file.name,
      sha256: file.sha256,
      text: reason,
    });
    await auditIncident(ctx, actor, "incident.evidence_removed", incident, [
      fileFact(file),
    ]);
  });
  await discardFile(ctx, id);
}
