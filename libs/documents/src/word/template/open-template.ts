import { unzipSync } from "fflate";
import {
  CONTENT_TYPES,
  contentTypeOf,
  isXml,
  WordPackage,
} from "../package/word-package";
import { elementsOf, WORD } from "../package/xml";
import { FILE_PROBLEMS, MAX_UNPACKED_MEGABYTES, Unusable } from "./problems";

const ZIP = [0x50, 0x4b];

/** The container of a .doc, and of any Office file with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

const unusable = (cause: keyof typeof FILE_PROBLEMS) =>
  new Unusable([FILE_PROBLEMS[cause]]);

export function unpack(bytes: Uint8Array): WordPackage {
  let total = 0;
  // No part is given more memory than the size that it declares.
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      total += Math.max(size, originalSize);
      if (total <= MAX_UNPACKED_MEGABYTES * 2 ** 20) return !name.endsWith("/");
      throw unusable("unpacksTooLarge");
    },
  });
  return new WordPackage(new Map(Object.entries(parts)));
}

/** For a file that has just been uploaded. Throws `Unusable`. */
export function openTemplate(bytes: Uint8Array): WordPackage {
  const startsWith = (signature: number[]) =>
    signature.every((byte, at) => bytes[at] === byte);
  if (startsWith(COMPOUND_FILE)) {
    const names = new TextDecoder("utf-16le").decode(bytes);
    throw unusable(
      names.includes("EncryptedPackage") ? "password" : "oldFormat",
    );
  }
  if (!startsWith(ZIP)) throw unusable("notWord");

  try {
    const word = unpack(bytes);
    requireDocument(word);
    return word;
  } catch (error) {
    throw error instanceof Unusable ? error : unusable("damaged");
  }
}

function requireDocument(word: WordPackage) {
  const types = word.read(CONTENT_TYPES);
  if (/macroEnabled\.?(Template\.)?main|vbaProject|activeX/i.test(types))
    throw unusable("macros");
  if (!types.includes(contentTypeOf("document.main")))
    throw unusable("notWord");

  for (const path of word.parts.keys()) {
    // Other programs keep data of their own there, in any encoding.
    if (isXml(path) && !path.startsWith("customXml/item"))
      elementsOf(word.read(path));
  }
  const [root] = elementsOf(word.read(word.mainPath));
  const space = root?.attributes["xmlns:w"];
  if (space !== WORD) throw unusable(space ? "strict" : "damaged");
}
