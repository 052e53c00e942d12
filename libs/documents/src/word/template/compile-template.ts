import Docxtemplater from "docxtemplater";
import PizZip from "pizzip";
import type { Room } from "../content/drawings";
import type { Place } from "../content/rich-text";

import { CONTENT_TYPES, ROOT, type WordPackage } from "../package/word-package";
import { legible } from "../package/xml";
import type { Values } from "../values/value-kinds";
import { keepBreaks } from "./keep-breaks";
import { followCells, pageRoomOf } from "./page-room";

type Part = Docxtemplater.DXT.Part;

/** A tag, where a template has it. */
export interface Use {
  name: string;
  /** `{text}`, `{@block}`, `{#section}` or `{^absence}`. */
  as: "text" | "block" | "section" | "absence";
  /** The sections around it. */
  inside: string[];
  isInBody: boolean;
  room: Room;
}

/** What docxtemplater keeps, and leaves out of its types. */
interface Compiled {
  compiled: Record<string, { postparsed: Part[] }>;
}

type WriteBlock = (write: (place: Place) => string, room: Room) => string;

/** Throws docxtemplater's errors if the braces or sections do not pair up. */
export function compileTemplate(word: WordPackage) {
  const { mainPath } = word;
  // No other part is searched: some hold ids in braces.
  const paths = [...word.storyPaths, ...word.related(ROOT, "core-properties")];
  const zip = new PizZip();
  for (const path of [CONTENT_TYPES, ...paths]) zip.file(path, word.read(path));

  const uses = new Map<Part, Use>();
  let writeBlock: WriteBlock;

  /** A tag is only ever a key among a scope's own. */
  const parser = (tag: string): Docxtemplater.DXT.Parser => ({
    get(scope: Values, { meta }) {
      const use = uses.get(meta.part);
      if (!use || !Object.hasOwn(scope, tag.trim())) return undefined;
      const value = scope[use.name] ?? "";
      if (typeof value !== "object" || Array.isArray(value)) {
        if (use.as === "block") return keepBreaks(meta.part, "");
        return typeof value === "string" ? legible(value) : value;
      }
      if (use.as !== "block") return true;
      return keepBreaks(meta.part, writeBlock(value.write, use.room));
    },
  });

  const filled = new Map<string, string>();
  const engine = new Docxtemplater(zip, {
    modules: [collecting(filled)],
    parser,
    paragraphLoop: true,
    linebreaks: true,
    nullGetter: () => "",
    errorLogging: false,
    syntax: { changeDelimiterPrefix: null },
  });

  const page = pageRoomOf(word.read(mainPath));
  const { compiled } = engine as unknown as Compiled;
  for (const [path, { postparsed }] of Object.entries(compiled)) {
    const widths = [page.width];
    const visit = (parts: Part[], inside: string[]) => {
      for (const part of parts) {
        if (part.type !== "placeholder") {
          followCells(part, widths);
          continue;
        }
        const name = part.value.trim();
        const room = { ...page, width: Math.min(...widths) };
        uses.set(part, {
          name,
          as: mannerOf(part),
          inside,
          isInBody: path === mainPath,
          room,
        });
        visit(part.subparsed ?? [], part.inverted ? inside : [...inside, name]);
      }
    };
    visit(postparsed, []);
  }

  return {
    uses: [...uses.values()],
    /** The filled parts, by path. It can be called once. */
    fill(values: Values, write: WriteBlock): Map<string, string> {
      writeBlock = write;
      engine.render(values);
      return filled;
    },
  };
}

/** Takes each part as text, before docxtemplater encodes it a character at a time. */
function collecting(filled: Map<string, string>): Docxtemplater.DXT.Module {
  return {
    name: "Collecting",
    postrender(parts, options) {
      filled.set(
        options.filePath,
        options.joinUncorrupt(parts, options).join(""),
      );
      return [];
    },
  };
}

function mannerOf({ module, inverted }: Part): Use["as"] {
  if (module === "loop") return inverted ? "absence" : "section";
  return module === "rawxml" ? "block" : "text";
}
