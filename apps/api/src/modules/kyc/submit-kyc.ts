import { KYC_CONTENT_TYPES, KycFields, MAX_KYC_BYTES } from "@ronda/contract";
import { ADMIN_ROLES } from "@ronda/domain";
import { inArray } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import type { z } from "zod";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict, invalid } from "../../platform/errors";
import { readUpload } from "../../platform/http/read-upload";
import { validFields } from "../../platform/http/validation";
import { removeAfter } from "../../platform/storage";
import { lockUser } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { contentTypeOf } from "../files/store-file";
import { notify } from "../notifications/notify";
import {
  checksOf,
  fingerprintOf,
  identityDocuments,
  identityNumbers,
} from "./kyc-records";
import { kycChecks, type KycRow } from "./kyc.table";

type Papers = z.output<typeof KycFields> & { document: Uint8Array };

/** Into memory, so that the document never touches the disk unsealed. */
export async function readPapers(request: FastifyRequest): Promise<Papers> {
  const upload = await readUpload(request, MAX_KYC_BYTES);
  const document = await buffer(upload.bytes);
  return { ...validFields(KycFields, await upload.fields()), document };
}

export async function submitKyc(
  ctx: Context,
  actor: Actor,
  papers: Papers,
): Promise<KycRow> {
  const contentType = await contentTypeOf(papers.document);
  if (!KYC_CONTENT_TYPES.includes(contentType)) {
    throw invalid("file", {
      en: "This is not a JPEG, PNG, WebP or PDF file. Save a HEIC photo as JPEG first.",
      id: "Ini bukan berkas JPEG, PNG, WebP, atau PDF. Simpan dulu foto HEIC sebagai JPEG.",
    });
  }

  const id = randomUUID();
  try {
    const box = await identityDocuments.seal(ctx, papers.document);
    await ctx.storage.put(id, [Buffer.from(box)]);
    return await record(ctx, actor, {
      id,
      contentType,
      documentType: papers.document_type,
      legalName: papers.legal_name,
      sealedNumber: await identityNumbers.seal(ctx, papers.number),
      fingerprint: fingerprintOf(ctx, papers.number),
    });
  } catch (error) {
    await removeAfter(error, ctx.storage, id);
    throw error;
  }
}

function record(
  ctx: Context,
  actor: Actor,
  fields: Omit<
    typeof kycChecks.$inferInsert,
    "userId" | "status" | "submittedAt"
  >,
) {
  return ctx.db.transaction(async () => {
    const user = await lockUser(ctx, actor.id);
    const [latest] = await checksOf(ctx, user.id);
    if (user.isKycVerified || latest?.status === "pending") {
      throw conflict("kyc_standing", {
        en: "Your identity is already verified, or is being checked.",
        id: "Identitas Anda sudah terverifikasi, atau sedang diperiksa.",
      });
    }
    const check = single(
      await ctx.db
        .insert(kycChecks)
        .values({
          ...fields,
          userId: user.id,
          status: "pending",
          submittedAt: ctx.now(),
        })
        .returning(),
    );
    await auditAccount(ctx, actor, "kyc.submitted", user);
    const admins = await actorsWhere(ctx, inArray(users.role, ADMIN_ROLES));
    await notify(
      ctx,
      { accountId: user.id },
      admins.map(({ id }) => ({
        userId: id,
        message: { type: "kyc_submitted" },
      })),
    );
    return check;
  });
}
