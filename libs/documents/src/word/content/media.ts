import { isLinkable } from "@ronda/domain";
import { readPicture, type Picture } from "../../report/read-picture";
import type { Relation, WordPackage } from "../package/word-package";
import { RELATIONSHIPS } from "../package/xml";

/** Word calls a file damaged for a longer address, or one that is no URI. */
const LONGEST_LINK = 2000;

/** Brackets belong only around an IPv6 host. */
const NOT_IN_URI =
  /[^\w\-.~:/?#@!$&'()*+,;=%[\]]|[[\]](?<!^https?:\/\/[^/]*)|%(?![\da-f]{2})|(?<=#.*)#/gi;

export type Embedded = Picture & { id: string };

/** The pictures and links of the main part, each stored once. */
export class Media {
  private readonly mainPath: string;
  private readonly taken: Set<string>;
  private readonly relations: Relation[] = [];
  private readonly types: [string, string][] = [];
  private readonly embedded = new Map<string, Embedded | null>();
  private count = 0;

  constructor(
    private readonly word: WordPackage,
    private readonly pictures: Map<string, Uint8Array>,
  ) {
    this.mainPath = word.mainPath;
    // A template may once have been a report, and still hold its pictures.
    const held = [...word.parts.keys()].map((path) =>
      path.replace(/.*\/|\..*/g, ""),
    );
    this.taken = new Set([
      ...held,
      ...word.relationsOf(this.mainPath).map(({ id }) => id),
    ]);
  }

  /** Null for a file that is no picture, or a damaged one. */
  picture(url: string): Embedded | null {
    if (!this.embedded.has(url)) this.embedded.set(url, this.embed(url));
    return this.embedded.get(url) ?? null;
  }

  /** The runs as a link, or undefined if the address cannot be one. */
  link(href: string, runs: string): string | undefined {
    if (href.length > LONGEST_LINK || !isLinkable(href) || !URL.canParse(href))
      return;
    const target = new URL(href).href.replace(NOT_IN_URI, encodeURIComponent);
    if (target.length > LONGEST_LINK) return;
    const id = this.newId();
    this.relations.push({ id, type: "hyperlink", target, isExternal: true });
    return `<w:hyperlink xmlns:r="${RELATIONSHIPS}" r:id="${id}">${runs}</w:hyperlink>`;
  }

  save(): void {
    this.word.relate(this.mainPath, this.relations);
    this.word.declare(this.types);
  }

  private embed(url: string): Embedded | null {
    const bytes = this.pictures.get(url);
    const picture = bytes && readPicture(bytes);
    if (!picture) return null;
    const id = this.newId();
    const target = this.mainPath.replace(
      /[^/]*$/,
      `media/${id}.${picture.type}`,
    );
    this.word.parts.set(target, bytes);
    this.relations.push({ id, type: "image", target });
    this.types.push([target, `image/${picture.type}`]);
    return { ...picture, id };
  }

  private newId(): string {
    const id = `evidence${++this.count}`;
    return this.taken.has(id) ? this.newId() : id;
  }
}
