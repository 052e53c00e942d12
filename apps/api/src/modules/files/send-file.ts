import { isPicture, visibleText } from "@ronda/domain";
import contentDisposition from "content-disposition";
import type { FastifyReply } from "fastify";
import type { Readable } from "node:stream";
import type { FileRow } from "./files.table";

/**
 * Evidence is hostile by trade, and must never run as a page on our origin.
 * Only a raster picture is shown; all else is an opaque download; and should a
 * browser render one anyway, the sandbox leaves it no script and no origin.
 */
export function sendFile(
  reply: FastifyReply,
  file: Pick<FileRow, "name" | "size" | "contentType" | "isPublic">,
  bytes: Readable | Buffer,
) {
  // A picture is replaced under a new id, never changed.
  if (file.isPublic) reply.header("cache-control", "private, max-age=86400");
  const isShown = isPicture(file.contentType);
  return reply
    .headers({
      "content-type": isShown ? file.contentType : "application/octet-stream",
      "content-length": file.size,
      "content-disposition": contentDisposition(visibleText(file.name), {
        type: isShown ? "inline" : "attachment",
      }),
      "content-security-policy": "sandbox; default-src 'none'",
    })
    .send(bytes);
}
