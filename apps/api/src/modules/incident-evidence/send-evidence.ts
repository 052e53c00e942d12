import type { FastifyReply } from "fastify";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { sendFile } from "../files/send-file";
import { auditIncident } from "../incidents/incident-records";
import { fileFact } from "./file-fact";
import { findEvidence } from "./incident-evidence.queries";

/** There is no signed URL, which would outlast its holder's access and dodge the audit. */
export async function sendEvidence(
  ctx: Context,
  actor: Actor,
  id: string,
  reply: FastifyReply,
) {
  const { file, incident } = await findEvidence(ctx, actor, id);
  await auditIncident(ctx, actor, "incident.evidence_downloaded", incident, [
    fileFact(file),
  ]);
  // It may be malware, so not even a picture is shown.
  const opaque = { ...file, contentType: "application/octet-stream" };
  return sendFile(reply, opaque, ctx.storage.get(file.id));
}
