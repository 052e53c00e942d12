import { storableText } from "@ronda/domain";
import { fileTypeFromBuffer } from "file-type";
import { createHash, randomUUID } from "node:crypto";
import type { Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { removeAfter } from "../../platform/storage";
import { files, type FileRow } from "./files.table";

const MAX_NAME_LENGTH = 200;
const SNIFFED_BYTES = 4100;

export interface Upload {
  name: string | undefined;
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  isPublic?: boolean;
  /** Runs once the bytes are in. If it throws, nothing is kept. */
  check?(file: FileRow): Promise<void>;
}

/** The type comes from the bytes: the name and declared type prove nothing. */
export async function storeFile(
  ctx: Context,
  uploader: Viewer,
  upload: Upload,
): Promise<FileRow> {
  const id = randomUUID();
  try {
    const file = {
      id,
      uploaderId: uploader?.id ?? null,
      // The end of a long name is kept, since it holds the extension.
      name: storableText(upload.name?.slice(-MAX_NAME_LENGTH) || "file"),
      ...(await putAndMeasure(ctx, id, upload.bytes)),
      isPublic: !!upload.isPublic,
      printSize: null,
      createdAt: ctx.now(),
    };
    if (!file.size) {
      throw invalid("file", { en: "The file is empty.", id: "Berkas kosong." });
    }
    await upload.check?.(file);
    await ctx.db.insert(files).values(file);
    return file;
  } catch (error) {
    await removeAfter(error, ctx.storage, id);
    throw error;
  }
}

async function putAndMeasure(ctx: Context, id: string, bytes: Upload["bytes"]) {
  const hash = createHash("sha256");
  const head: Uint8Array[] = [];
  let size = 0;

  async function* measured() {
    for await (const chunk of bytes) {
      if (size < SNIFFED_BYTES) head.push(chunk);
      size += chunk.length;
      hash.update(chunk);
      yield chunk;
    }
  }
  await ctx.storage.put(id, measured());

  return {
    size,
    sha256: hash.digest("hex"),
    contentType: await contentTypeOf(Buffer.concat(head)),
  };
}

export async function contentTypeOf(bytes: Uint8Array): Promise<string> {
  // A file that is cut short or damaged is evidence too, of no known type.
  const type = await fileTypeFromBuffer(bytes.subarray(0, SNIFFED_BYTES)).catch(
    () => undefined,
  );
  return type?.mime ?? "application/octet-stream";
}
