import {
  getBOMEncoding,
  normalizeEncoding,
  TextDecoder,
} from "@exodus/bytes/encoding.js";
import { fileTypeFromBuffer } from "file-type";
import { SaxesParser } from "saxes";
import {
  archive,
  notText,
  plainText,
  unknownEncoding,
  wrongType,
} from "./failures";
import { shortText } from "./values";

const HEAD_BYTES = 4096;
const ARCHIVES = ["zip", "gz", "bz2", "xz", "zst", "7z", "rar", "tar"];

/** A file's text, and which syntax it starts in. Null if it is blank. */
export async function openScanFile(bytes: AsyncIterable<Uint8Array>) {
  const chunks = bytes[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }

  const text = decode(startingWith(head, chunks), encodingOf(head));
  let first = await text.next();
  while (!first.done && !first.value.trim()) first = await text.next();
  if (first.done) return null;
  return {
    syntax: await syntaxOf(first.value, head),
    text: startingWith(first.value, text),
  };
}

async function* startingWith<T>(first: T, rest: AsyncIterator<T>) {
  yield first;
  yield* { [Symbol.asyncIterator]: () => rest };
}

async function* decode(bytes: AsyncIterable<Uint8Array>, encoding: string) {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes)
    yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

function encodingOf(head: Buffer): string {
  const label = getBOMEncoding(head) ?? declaredEncoding(head) ?? "utf-8";
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== "replacement") return encoding;
  throw unknownEncoding(shortText(label) ?? "");
}

function declaredEncoding(head: Buffer) {
  const parser = new SaxesParser();
  parser.on("error", () => undefined);
  return parser.write(head.toString("latin1", 0, 200)).xmlDecl.encoding;
}

async function syntaxOf(text: string, head: Buffer) {
  // A NUL straight after the first `<` or `{` is UTF-16 with no byte order mark.
  const start = text.replace(/^[\s\0]+/, "");
  if (/^<(!doctype\s+)?html/i.test(start)) throw wrongType("HTML");
  if (/^<(?!\0)/.test(start)) return "xml";
  if (/^(\[[\s\0]*)?\{(?![\0\\])/.test(start)) return "json";
  if (/^(\[[\s\0]*(\]|$)|null[\s\0]*$)/.test(start)) return "json";

  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  if (!type) throw text.includes("\0") ? notText() : plainText();
  const name = type.ext === "gz" ? "gzip" : type.ext.toUpperCase();
  throw ARCHIVES.includes(type.ext) ? archive(name) : wrongType(name);
}
