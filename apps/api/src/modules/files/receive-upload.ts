import type { Multipart } from "@fastify/multipart";
import { MAX_PICTURE_BYTES, REQUIRED } from "@ronda/contract";
import { isPicture } from "@ronda/domain";
import type { FastifyRequest } from "fastify";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid, malformed, Refusal, tooLarge } from "../../platform/errors";
import type { FileRow } from "./files.table";
import { storeFile } from "./store-file";

/** Room for the multipart boundaries and fields around a file. */
const ENVELOPE_BYTES = 64 * 1024;

/** Streams the one file of a multipart request into storage. */
export async function receiveUpload(
  ctx: Context,
  actor: Actor,
  request: FastifyRequest,
): Promise<FileRow> {
  const limit = ctx.config.maxEvidenceBytes;
  if (!request.isMultipart()) throw invalid("file", REQUIRED);
  if (Number(request.headers["content-length"]) > limit + ENVELOPE_BYTES) {
    throw fileTooLarge(limit);
  }

  const parts = request.parts({
    limits: { fileSize: limit, files: 1, fields: 10, fieldSize: 1024 },
  });
  const nextPart = async () => {
    const { value } = await parts.next().catch(refuseUnreadable(limit));
    return value as Multipart | undefined;
  };
  let isPublic = false;
  const readFields = async () => {
    for (let part; (part = await nextPart());) {
      if (part.type === "file") return part;
      if (part.fieldname === "isPublic") isPublic = part.value === "true";
    }
  };

  const part = await readFields();
  if (!part) throw invalid("file", REQUIRED);
  const { file: stream } = part;

  return storeFile(ctx, actor, {
    name: part.filename,
    bytes: (async function* () {
      try {
        yield* stream;
      } catch (error) {
        refuseUnreadable(limit)(error);
      }
    })(),
    async check(file) {
      if (stream.truncated) throw fileTooLarge(limit);
      await readFields();
      if (isPublic) requirePicture(file);
    },
  });
}

function requirePicture(file: FileRow) {
  if (!isPicture(file.contentType)) {
    throw invalid("file", {
      en: "Only a PNG, JPEG, GIF or WebP picture can be public.",
      id: "Hanya gambar PNG, JPEG, GIF atau WebP yang boleh publik.",
    });
  }
  if (file.size >= MAX_PICTURE_BYTES) {
    throw tooLarge({
      en: "Picture size can not exceed 5MB.",
      id: "Ukuran gambar tidak boleh melebihi 5MB.",
    });
  }
}

function fileTooLarge(limit: number): Refusal {
  const megabytes = limit / 1024 / 1024;
  return tooLarge({
    en: `A file can not exceed ${megabytes} MB.`,
    id: `Ukuran berkas tidak boleh melebihi ${megabytes} MB.`,
  });
}

/** Whatever fails while reading the request is the sender's doing. */
const refuseUnreadable =
  (limit: number) =>
  (error: unknown): never => {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "FST_REQ_FILE_TOO_LARGE") throw fileTooLarge(limit);
    throw malformed([
      {
        field: "file",
        text: {
          en: "Send exactly one whole file, as multipart/form-data.",
          id: "Kirim tepat satu berkas utuh, sebagai multipart/form-data.",
        },
      },
    ]);
  };
