import { MAX_TEMPLATE_BYTES, uploadReportTemplate } from "@ronda/contract";
import type { FastifyRequest } from "fastify";
import { buffer } from "node:stream/consumers";
import { invalid } from "../../platform/errors";
import { readUpload } from "../../platform/http/read-upload";

const Title = uploadReportTemplate.body.shape.title.unwrap();

export async function receiveTemplate(request: FastifyRequest) {
  const upload = await readUpload(request, MAX_TEMPLATE_BYTES);
  const bytes = await buffer(upload.bytes);
  const { title } = await upload.fields();
  return {
    bytes,
    title: title || upload.name.replace(/\.\w+$/, "").slice(0, 100),
  };
}

export function titleOf(given: unknown): string {
  const { data: title } = Title.safeParse(given);
  if (title) return title;
  throw invalid("title", {
    en: "Give a title of up to 100 characters.",
    id: "Isi judul dengan paling banyak 100 karakter.",
  });
}
