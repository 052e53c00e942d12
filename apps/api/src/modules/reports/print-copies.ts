import { and, eq, isNull, lte, not } from "drizzle-orm";
import type { Context } from "../../platform/context";
import type { Job } from "../../platform/jobs";
import { files, printCopyKey } from "../files/files.table";
import { findingFiles } from "../findings/findings.table";
import { PICTURE_BYTES } from "./report-pictures";

/**
 * Does ahead of time the slowest part of a PDF. Only for a submitted finding's
 * files, which are never deleted. An export does without a copy that is missing.
 */
export async function makePrintCopies(
  ctx: Context,
  { data }: Job<"print_copies">,
): Promise<void> {
  const waiting = await ctx.db
    .select({ id: files.id })
    .from(findingFiles)
    .innerJoin(files, eq(files.id, findingFiles.fileId))
    .where(
      and(
        eq(findingFiles.findingId, data.findingId),
        not(findingFiles.isInternal),
        eq(files.contentType, "image/png"),
        lte(files.size, PICTURE_BYTES.each),
        isNull(files.printSize),
      ),
    );
  for (const { id } of waiting) {
    const copy = await ctx.printer.printCopy(
      Buffer.concat(await ctx.storage.get(id).toArray()),
    );
    if (!copy) continue;
    await ctx.storage.put(printCopyKey(id), [copy]);
    await ctx.db
      .update(files)
      .set({ printSize: copy.length })
      .where(eq(files.id, id));
  }
}
