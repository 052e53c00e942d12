import type { Localized } from "@ronda/domain";
import type { WordPackage } from "../package/word-package";
import { elementsOf } from "../package/xml";
import { excerpt } from "./problems";

const FETCHING_FIELD = /^\s*(INCLUDE\w*|IMPORT|LINK|DDE\w*|DATABASE|RD)\b/i;

/** Files inside the file. Word opens them, and each can have links of its own. */
const EMBEDDED = ["aFChunk", "oleObject"];

/**
 * What Word would fetch when a report is opened, telling a stranger who reads
 * it. A link that has to be clicked is no such thing.
 */
export function outsideLinksOf(word: WordPackage): Localized[] {
  const paths = [...word.parts.keys()];
  const relations = paths
    .flatMap((path) => word.relationsOf(path))
    .filter(({ isExternal, type }) =>
      isExternal ? type !== "hyperlink" : EMBEDDED.includes(type),
    );
  const fields = [
    ...word.storyPaths,
    ...word.related(word.mainPath, "endnotes", "comments"),
  ]
    .flatMap((path) => instructionsIn(word.read(path)))
    .filter((instruction) => FETCHING_FIELD.test(instruction));

  return [
    ...relations.map(({ type, target, isExternal }) =>
      isExternal
        ? linkProblem(type, excerpt(target, 120))
        : embeddedProblem(excerpt(target, 120)),
    ),
    ...fields.map((instruction) =>
      linkProblem("field", excerpt(instruction.trim(), 120)),
    ),
  ];
}

/** Word may split a field's instruction over many runs. */
function instructionsIn(xml: string): string[] {
  const pieces = elementsOf(xml).map(({ name, attributes, text }) => {
    if (name === "w:fldSimple") return `\0${attributes["w:instr"]}\0`;
    if (name === "w:fldChar") return "\0";
    return name === "w:instrText" ? text : "";
  });
  return pieces.join("").split("\0");
}

function embeddedProblem(part: string): Localized {
  return {
    en: `This file has another document or object embedded in it: ${part}. Paste its content as text or as a picture instead.`,
    id: `Ada dokumen atau objek lain yang disematkan dalam berkas ini: ${part}. Tempelkan isinya sebagai teks atau gambar.`,
  };
}

function linkProblem(type: string, target: string): Localized {
  if (type === "attachedTemplate")
    return {
      en: `This file is attached to an external template, ${target}. In Word, clear it under Developer, Document Template.`,
      id: `Berkas ini tertaut ke templat eksternal, ${target}. Di Word, kosongkan melalui Developer, Document Template.`,
    };
  if (type === "image")
    return {
      en: `A picture is linked from ${target}. Insert the picture itself instead.`,
      id: `Ada gambar yang ditautkan dari ${target}. Sisipkan gambarnya langsung.`,
    };
  return {
    en: `This file loads content from outside itself: ${target}. Remove that link.`,
    id: `Berkas ini memuat konten dari luar: ${target}. Hapus tautan tersebut.`,
  };
}
