import type { PentestReport } from "@ronda/contract";
import { attachmentsOf } from "@ronda/domain";
import { and, inArray, isNotNull } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { fileIdIn, fileUrl } from "../files/files.presenter";
import { files } from "../files/files.table";
import { signedUrlOf } from "../files/signed-urls";

const EMBEDDED = ["image/png", "image/jpeg"];
const READERS = 8;
const MEGABYTE = 1024 * 1024;
/** All are held in memory at once. Any past these limits is named, like other files. */
export const PICTURE_BYTES = { each: 20 * MEGABYTE, inAll: 500 * MEGABYTE };

/** Whoever may read a finding may fetch the files of its write-up. */
function picturesIn({ findings }: PentestReport) {
  const attached = findings
    .flatMap(({ content, impact, remediation }) => [
      content,
      impact,
      remediation,
    ])
    .flatMap(attachmentsOf)
    .filter(({ content_type = "" }) => EMBEDDED.includes(content_type));
  let room = PICTURE_BYTES.inAll;
  return [...new Map(attached.map(({ url, size = 0 }) => [url, size]))].flatMap(
    ([url, size]) => {
      const id = fileIdIn(url);
      if (!id || size > Math.min(PICTURE_BYTES.each, room)) return [];
      room -= size;
      return { url, id };
    },
  );
}

export async function signedPictures(ctx: Context, report: PentestReport) {
  const shown = picturesIn(report);
  const copied = new Set<string>();
  await inBatches(
    shown.map(({ id }) => id),
    async (ids) => {
      const rows = await ctx.db
        .select({ id: files.id })
        .from(files)
        .where(and(inArray(files.id, ids), isNotNull(files.printSize)));
      for (const { id } of rows) copied.add(id);
    },
  );

  const pictures: Record<string, string> = {};
  for (const { url, id } of shown)
    pictures[url] = await signedUrlOf(ctx, id, { isPrintCopy: copied.has(id) });
  return { pictures, print_copies: [...copied].map(fileUrl) };
}

/** By url. A file that storage has lost is left out, so that it cannot bar the report for good. */
export async function loadPictures(ctx: Context, report: PentestReport) {
  const loaded = new Map<string, Uint8Array>();
  const waiting = picturesIn(report).values();
  async function read() {
    for (const { url, id } of waiting) {
      try {
        loaded.set(url, Buffer.concat(await ctx.storage.get(id).toArray()));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      }
    }
  }
  await Promise.all(Array.from({ length: READERS }, read));
  return loaded;
}
