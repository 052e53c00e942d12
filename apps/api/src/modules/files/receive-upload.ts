import { and, eq, gt, inArray, sum } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import type { FastifyRequest } from "fastify";
import { doerOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { tooFast } from "../../platform/errors";
import { readUpload } from "../../platform/http/read-upload";
import { addSeconds, DAY, HOUR } from "../../platform/time";
import { incidentEvidence as evidence } from "../incident-evidence/incident-evidence.table";
import { files, type FileRow } from "./files.table";
import { requirePicture } from "./pictures";
import { storeFile } from "./store-file";

/** A day's uploads may add up to this many files of the largest size. */
const DAILY_LARGEST_FILES = 20;

/** Streams the one file of a multipart request into storage. */
export async function receiveUpload(
  ctx: Context,
  actor: Actor,
  request: FastifyRequest,
): Promise<FileRow> {
  await requireAllowance(ctx, actor);
  const upload = await readUpload(request, ctx.config.maxEvidenceBytes);
  return storeFile(ctx, actor, {
    ...upload,
    async check(file) {
      if ((await upload.fields()).isPublic === "true") requirePicture(file);
    },
  });
}

export async function requireAllowance(ctx: Context, actor: Actor) {
  if (!ctx.config.isRateLimited) return;
  const since = addSeconds(ctx.now(), -DAY);
  const theirs = unionAll(
    ctx.db
      .select({ id: files.id })
      .from(files)
      .where(eq(files.uploaderId, actor.id)),
    ctx.db
      .select({ id: evidence.fileId })
      .from(evidence)
      .where(eq(evidence.adderId, doerOf(actor))),
  );
  const [today] = await ctx.db
    .select({ bytes: sum(files.size) })
    .from(files)
    .where(and(inArray(files.id, theirs), gt(files.createdAt, since)));
  const allowance = DAILY_LARGEST_FILES * ctx.config.maxEvidenceBytes;
  if (Number(today?.bytes) < allowance) return;
  const megabytes = allowance / 1024 / 1024;
  throw tooFast(
    {
      en: `You have uploaded ${megabytes} MB in 24 hours, which is the limit.`,
      id: `Anda sudah mengunggah ${megabytes} MB dalam 24 jam, yang merupakan batasnya.`,
    },
    HOUR,
  );
}
