import type { List } from "@ronda/domain";
import { paragraphProperties, tag } from "../markup/paragraphs";
import type { WordPackage } from "../package/word-package";
import { withChildren } from "../package/xml";

export const LIST_INDENT = 400;
export const LIST_LEVELS = 9;

/** The highest number at which Word lets a list start. */
export const MAX_LIST_START = 32_767;

const NUMBERS = ["decimal", "lowerLetter", "lowerRoman"];
const BULLETS = ["•", "–"];

/** Gives each list a numbering of its own, after those of the template. */
export class Numbering {
  private readonly firstId: number;
  private readonly lists: string[] = [];

  constructor(private readonly word: WordPackage) {
    const [path = ""] = word.related(word.mainPath, "numbering");
    const ids = word.read(path).matchAll(/ w:(?:abstractNumId|numId)="(\d+)"/g);
    this.firstId = 1 + Math.max(0, ...Array.from(ids, ([, id]) => Number(id)));
  }

  idFor({ style, start }: List, level: number): number {
    const id = this.firstId + this.lists.length;
    const scheme = this.firstId + (style === "ordered" ? 1 : 0);
    const restart = `<w:lvlOverride w:ilvl="${level}">${tag("startOverride", { val: style === "ordered" ? start : 1 })}</w:lvlOverride>`;
    this.lists.push(
      `<w:num w:numId="${id}">${tag("abstractNumId", { val: scheme })}${restart}</w:num>`,
    );
    return id;
  }

  /** The schema wants every scheme before the first list. */
  save(): void {
    if (!this.lists.length) return;
    const added = [
      schemeOf(this.firstId, (level) => ["bullet", BULLETS[level % 2]]),
      schemeOf(this.firstId + 1, (level) => [
        NUMBERS[level % 3],
        `%${level + 1}.`,
      ]),
      this.lists.join(""),
    ];
    this.word.edit("numbering", (xml) =>
      withChildren(xml, added.join(""), /<w:(num|numIdMacAtCleanup)\s/),
    );
  }
}

function schemeOf(
  id: number,
  markOf: (level: number) => (string | undefined)[],
) {
  const levels = Array.from({ length: LIST_LEVELS }, (_, level) => {
    const [format, text] = markOf(level);
    const indent = { left: LIST_INDENT * (level + 1), hanging: LIST_INDENT };
    return [
      `<w:lvl w:ilvl="${level}">`,
      tag("start", { val: 1 }),
      tag("numFmt", { val: format }),
      tag("lvlText", { val: text }),
      tag("lvlJc", { val: "left" }),
      paragraphProperties({ indent }),
      "</w:lvl>",
    ].join("");
  });
  return `<w:abstractNum w:abstractNumId="${id}">${tag("multiLevelType", { val: "hybridMultilevel" })}${levels.join("")}</w:abstractNum>`;
}
