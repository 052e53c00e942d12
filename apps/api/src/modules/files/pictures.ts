import { MAX_PICTURE_BYTES } from "@ronda/contract";
import { isPicture } from "@ronda/domain";
import type { FastifyRequest } from "fastify";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid, tooLarge } from "../../platform/errors";
import { readUpload } from "../../platform/http/read-upload";
import { discardFile } from "./discard-file";
import { fileIdIn, fileUrl } from "./files.presenter";
import type { FileRow } from "./files.table";
import { storeFile } from "./store-file";

const oversized = () =>
  tooLarge({
    en: "Picture size can not exceed 5MB.",
    id: "Ukuran gambar tidak boleh melebihi 5MB.",
  });

export function requirePicture(file: FileRow): void {
  if (!isPicture(file.contentType)) {
    throw invalid("file", {
      en: "Only a PNG, JPEG, GIF or WebP picture can be public.",
      id: "Hanya gambar PNG, JPEG, GIF atau WebP yang boleh publik.",
    });
  }
  if (file.size >= MAX_PICTURE_BYTES) throw oversized();
}

/** Stores a photo or logo, and returns the URL at which anyone can fetch it. */
export async function receivePicture(
  ctx: Context,
  actor: Actor,
  request: FastifyRequest,
): Promise<string> {
  const upload = await readUpload(request, MAX_PICTURE_BYTES, oversized());
  const { id } = await storeFile(ctx, actor, {
    // Its own name might say who or where.
    name: "picture",
    bytes: upload.bytes,
    isPublic: true,
    async check(file) {
      await upload.fields();
      requirePicture(file);
    },
  });
  return fileUrl(id);
}

/** Call it with the change that stops using the picture, or after it. */
export async function discardPicture(ctx: Context, url: string | null) {
  const id = url && fileIdIn(url);
  if (id) await discardFile(ctx, id);
}
