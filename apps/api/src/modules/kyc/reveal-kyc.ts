import {
  API_PREFIX,
  downloadKycDocument,
  SIGNED_URL_SECONDS,
} from "@ronda/contract";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { signedToken } from "../../platform/signed-token";
import {
  findCheck,
  identityDocuments,
  identityNumbers,
  sharersOf,
} from "./kyc-records";

const documentSignature = signedToken({
  purpose: "identity document url",
  seconds: SIGNED_URL_SECONDS,
  claims: z.object({ sub: z.uuid() }),
});

export async function revealKyc(ctx: Context, actor: Actor, id: string) {
  const check = await findCheck(ctx, id);
  await audit(ctx, actor, { action: "kyc.revealed", subjectId: check.userId });
  const path = downloadKycDocument.path.replace(":id", check.id);
  const signature = await documentSignature.issue(ctx, { sub: check.id });
  const url = `${API_PREFIX}${path}?signature=${signature}`;
  return {
    number: await identityNumbers.open(ctx, check.sealedNumber),
    also_verified: await sharersOf(ctx, check),
    document:
      check.status === "refused"
        ? null
        : { url, content_type: check.contentType },
  };
}

export async function signedDocument(
  ctx: Context,
  id: string,
  signature: string,
) {
  const claims = await documentSignature.read(ctx, signature);
  if (claims?.sub !== id) throw notFound();
  const { status, contentType, documentType } = await findCheck(ctx, id);
  if (status === "refused") throw notFound();

  const box = await buffer(ctx.storage.get(id));
  const bytes = await identityDocuments.openBytes(ctx, box);
  const name = `${documentType}.${contentType.split("/")[1]}`;
  return {
    file: { name, contentType, size: bytes.length, isPublic: false },
    bytes,
  };
}
