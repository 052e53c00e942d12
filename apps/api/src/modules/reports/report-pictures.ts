import type { PentestReport } from "@ronda/contract";
import { attachmentsOf } from "@ronda/domain";
import { buffer } from "node:stream/consumers";
import type { Context } from "../../platform/context";
import { fileIdIn } from "../files/files.presenter";
import { signedUrlOf } from "../files/signed-urls";

const EMBEDDED = ["image/png", "image/jpeg"];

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
  return [...new Set(attached.map(({ url }) => url))].flatMap((url) => {
    const id = fileIdIn(url);
    return id ? { url, id } : [];
  });
}

export async function signedPictures(ctx: Context, report: PentestReport) {
  const signed: Record<string, string> = {};
  for (const { url, id } of picturesIn(report))
    signed[url] = await signedUrlOf(ctx, id);
  return signed;
}

/** By url. */
export async function loadPictures(ctx: Context, report: PentestReport) {
  const loaded = new Map<string, Uint8Array>();
  for (const { url, id } of picturesIn(report))
    loaded.set(url, await buffer(ctx.storage.get(id)));
  return loaded;
}
