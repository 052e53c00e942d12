import type { Multipart } from "@fastify/multipart";
import { REQUIRED } from "@ronda/contract";
import type { FastifyRequest } from "fastify";
import { invalid, malformed, tooLarge, type Refusal } from "../errors";
import { readmit } from "./admit";

/** Room for the multipart boundaries and fields around a file. */
const ENVELOPE_BYTES = 64 * 1024;

export function fileTooLarge(limit: number): Refusal {
  const megabytes = limit / 1024 / 1024;
  return tooLarge({
    en: `A file can not exceed ${megabytes} MB.`,
    id: `Ukuran berkas tidak boleh melebihi ${megabytes} MB.`,
  });
}

/** The one file of a multipart request, as a stream, and the fields beside it. */
export async function readUpload(
  request: FastifyRequest,
  limit: number,
  oversized = fileTooLarge(limit),
) {
  if (!request.isMultipart()) throw invalid("file", REQUIRED);
  if (Number(request.headers["content-length"]) > limit + ENVELOPE_BYTES) {
    throw oversized;
  }

  // Whatever fails while reading the request is the sender's doing.
  const refuse = (error: unknown): never => {
    const { code } = error as NodeJS.ErrnoException;
    throw code === "FST_REQ_FILE_TOO_LARGE" ? oversized : unreadable();
  };
  const parts = request.parts({
    limits: { fileSize: limit, files: 1, fields: 10, fieldSize: 1024 },
  });
  const fields = new Map<string, unknown>();
  const nextFile = async () => {
    for (;;) {
      const part = (await parts.next().catch(refuse)).value as
        Multipart | undefined;
      if (!part || part.type === "file") return part;
      fields.set(part.fieldname, part.value);
    }
  };

  const part = await nextFile();
  if (!part) throw invalid("file", REQUIRED);
  const { file: stream } = part;
  return {
    name: part.filename,
    bytes: (async function* (): AsyncGenerator<Uint8Array> {
      try {
        yield* stream;
      } catch (error) {
        refuse(error);
      }
      if (stream.truncated) throw oversized;
      await readmit(request);
    })(),
    /** After the bytes, since fields may follow the file. */
    async fields() {
      await nextFile();
      return Object.fromEntries(fields);
    },
  };
}

const unreadable = () =>
  malformed([
    {
      field: "file",
      text: {
        en: "Send exactly one whole file, as multipart/form-data.",
        id: "Kirim tepat satu berkas utuh, sebagai multipart/form-data.",
      },
    },
  ]);
