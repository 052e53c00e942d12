import { EvidenceFields } from "@ronda/contract";
import { CASEWORK_LIMITS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import { doerOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { readUpload } from "../../platform/http/read-upload";
import { validFields } from "../../platform/http/validation";
import { discardFile } from "../files/discard-file";
import { requireAllowance } from "../files/receive-upload";
import { storeFile, type Upload } from "../files/store-file";
import { recordEntry } from "../incident-timeline/record-entry";
import {
  changingIncident,
  findIncident,
  requireOpen,
} from "../incidents/incident-records";
import type { IncidentRow } from "../incidents/incidents.table";
import { incidentEvidence } from "./incident-evidence.table";

/** Refuses what it can before the bytes arrive. */
export async function receiveEvidence(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  request: FastifyRequest,
) {
  await requireRoom(ctx, await findIncident(ctx, actor, incidentId));
  await requireAllowance(ctx, actor);
  const upload = await readUpload(request, ctx.config.maxEvidenceBytes);
  return addEvidence(ctx, actor, incidentId, upload);
}

/** Gives the evidence's id. */
export async function addEvidence(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  upload: Pick<Upload, "name" | "bytes"> & { fields(): Promise<unknown> },
): Promise<string> {
  const { id, name, sha256 } = await storeFile(ctx, null, upload);
  try {
    const { note } = validFields(EvidenceFields, await upload.fields());
    await changingIncident(ctx, actor, incidentId, async (incident) => {
      await requireRoom(ctx, incident);
      await ctx.db.insert(incidentEvidence).values({
        fileId: id,
        incidentId,
        adderId: doerOf(actor),
        note: note || null,
      });
      await recordEntry(ctx, actor, incidentId, {
        type: "evidence_added",
        name,
        sha256,
        text: note,
      });
    });
    return id;
  } catch (error) {
    await discardFile(ctx, id);
    throw error;
  }
}

async function requireRoom(ctx: Context, incident: IncidentRow) {
  requireOpen(incident);
  const { incidentEvidence: limit } = CASEWORK_LIMITS;
  const isHeld = eq(incidentEvidence.incidentId, incident.id);
  if ((await ctx.db.$count(incidentEvidence, isHeld)) < limit) return;
  throw conflict("too_many", {
    en: `An incident holds at most ${limit} files.`,
    id: `Satu insiden memuat paling banyak ${limit} berkas.`,
  });
}
