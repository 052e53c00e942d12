import { SIGNED_URL_SECONDS } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { signedToken } from "../../platform/signed-token";
import { visibleFiles } from "./files.policy";
import { fileIdIn, fileUrl } from "./files.presenter";
import { files, printCopyKey, type FileRow } from "./files.table";

const fileSignature = signedToken({
  purpose: "file url",
  seconds: SIGNED_URL_SECONDS,
  claims: z.object({ sub: z.uuid(), print: z.literal(true).optional() }),
});

export async function signUrl(
  ctx: Context,
  actor: Actor,
  url: string,
): Promise<string> {
  const id = fileIdIn(url);
  const isVisible =
    id &&
    (await ctx.db.$count(files, and(eq(files.id, id), visibleFiles(actor))));
  if (!isVisible) throw notFound();
  return signedUrlOf(ctx, id);
}

/** For a file that the caller has been found to be allowed. */
export async function signedUrlOf(
  ctx: Context,
  id: string,
  { isPrintCopy = false } = {},
): Promise<string> {
  const claims = { sub: id, print: isPrintCopy || undefined };
  return `${fileUrl(id)}?signature=${await fileSignature.issue(ctx, claims)}`;
}

export async function signedFile(
  ctx: Context,
  id: string,
  signature: string,
): Promise<FileRow & { key: string }> {
  const claims = await fileSignature.read(ctx, signature);
  const [file] = await ctx.db.select().from(files).where(eq(files.id, id));
  if (!file || !(file.isPublic || claims?.sub === id)) throw notFound();
  const size = claims?.print && file.printSize;
  return size ? { ...file, size, key: printCopyKey(id) } : { ...file, key: id };
}
