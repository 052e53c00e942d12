import { ALERT_LIMITS } from "@ronda/domain";
import type { FastifyRequest } from "fastify";
import { buffer } from "node:stream/consumers";
import type { Actor } from "../../platform/actor";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { readUpload } from "../../platform/http/read-upload";
import { findSource } from "../alert-sources/alert-sources.queries";
import { auditSource } from "../alert-sources/audit-source";
import { receiveAlerts } from "./receive-alerts";

export async function uploadAlerts(
  ctx: Context,
  actor: Actor,
  sourceId: string,
  request: FastifyRequest,
) {
  const { bytes, records } = ALERT_LIMITS.file;
  const source = await findSource(ctx, actor, sourceId);
  const file = await buffer((await readUpload(request, bytes)).bytes);
  const result = await receiveAlerts(
    ctx,
    source,
    file,
    actor.language,
    records,
  );
  const { stored, resent, skipped, rejected } = result;
  if (stored + resent + skipped + rejected === 0) {
    throw invalid("file", {
      en: "This file is empty.",
      id: "Berkas ini kosong.",
    });
  }
  await auditSource(ctx, actor, "response.alerts_uploaded", source, [
    describeChange({ en: "Stored", id: "Disimpan" }, stored),
  ]);
  return result;
}
