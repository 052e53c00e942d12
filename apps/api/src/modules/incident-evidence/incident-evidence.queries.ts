import type { IncidentEvidence } from "@ronda/contract";
import { eq } from "drizzle-orm";
import { allowedOf, isInPerson, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { personColumns } from "../accounts/accounts.queries";
import { users } from "../accounts/accounts.table";
import { files } from "../files/files.table";
import { mayWorkOn } from "../incident-timeline/may-work-on";
import { findIncident } from "../incidents/incident-records";
import { incidentEvidence as evidence } from "./incident-evidence.table";

export async function evidenceOf(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<IncidentEvidence[]> {
  const incident = await findIncident(ctx, actor, id);
  const rows = await ctx.db
    .select({ file: files, note: evidence.note, adder: personColumns })
    .from(evidence)
    .innerJoin(files, eq(files.id, evidence.fileId))
    .innerJoin(users, eq(users.id, evidence.adderId))
    .where(eq(evidence.incidentId, id))
    .orderBy(files.createdAt, files.id);
  return rows.map(({ file, note, adder }) => ({
    _id: file.id,
    name: file.name,
    size: file.size,
    sha256: file.sha256,
    note,
    added_by: adder,
    added_at: file.createdAt.toISOString(),
    allowed_actions: allowedOf({
      download: true,
      remove: mayWorkOn(actor, incident) && isInPerson(actor),
    }),
  }));
}

export async function findEvidence(ctx: Context, actor: Actor, id: string) {
  const [found] = await ctx.db
    .select({ file: files, incidentId: evidence.incidentId })
    .from(evidence)
    .innerJoin(files, eq(files.id, evidence.fileId))
    .where(eq(evidence.fileId, id));
  if (!found) throw notFound();
  const incident = await findIncident(ctx, actor, found.incidentId);
  return { file: found.file, incident };
}
