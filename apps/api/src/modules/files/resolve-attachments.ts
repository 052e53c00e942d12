import { attachmentsOf, type RichText } from "@ronda/domain";
import { and, eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { fileIdIn, presentFile } from "./files.presenter";
import { files } from "./files.table";

export function attachedFileIds(...documents: RichText[]): string[] {
  const urls = documents.flatMap(attachmentsOf).map((file) => file.url);
  return [...new Set(urls.flatMap((url) => fileIdIn(url) ?? []))];
}

/**
 * Gives each attachment its real name, size and type. Attaching shares a file
 * with the document's readers, so only its uploader may.
 */
export async function resolveAttachments(
  ctx: Context,
  actor: Actor,
  field: string,
  document: RichText,
): Promise<RichText> {
  if (!attachmentsOf(document).length) return document;
  const own = await ctx.db
    .select()
    .from(files)
    .where(
      and(
        inArray(files.id, attachedFileIds(document)),
        eq(files.uploaderId, actor.id),
        eq(files.isPublic, false),
      ),
    );

  const blocks = document.blocks.map((block) => {
    if (block.type !== "attaches") return block;
    const stored = own.find(({ id }) => id === fileIdIn(block.data.file.url));
    if (!stored) {
      throw invalid(field, {
        en: "Only files that you uploaded can be attached.",
        id: "Hanya berkas yang Anda unggah sendiri yang dapat dilampirkan.",
      });
    }
    const { url, name, size, content_type } = presentFile(stored);
    const file = { url, name, size, content_type };
    return { ...block, data: { ...block.data, file } };
  });
  return { blocks };
}
