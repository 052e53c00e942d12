import { strFromU8, strToU8 } from "fflate";
import {
  elementsOf,
  escaped,
  OFFICE,
  RELATIONSHIPS,
  withChildren,
  wordFile,
  xmlFile,
} from "./xml";
import { zipOf } from "./zip";

export const CONTENT_TYPES = "[Content_Types].xml";

/** The package itself, as the owner of relationships. */
export const ROOT = "";

export const contentTypeOf = (kind: string) =>
  `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`;

export const isXml = (path: string) => /\.(xml|rels)$/.test(path);

const relationsPathOf = (owner: string) =>
  owner.replace(/[^/]*$/, (name) => `_rels/${name}.rels`);

export interface Relation {
  id: string;
  /** In full, or its last word, such as `image`. */
  type: string;
  /** A part's path, or an address outside. */
  target: string;
  isExternal?: boolean;
}

/** The parts of a .docx by path, and the lists that tie them together. */
export class WordPackage {
  constructor(readonly parts: Map<string, Uint8Array>) {}

  /** Empty if there is no such part. */
  read(path: string): string {
    return strFromU8(this.parts.get(path) ?? new Uint8Array());
  }

  write(path: string, xml: string): void {
    this.parts.set(path, strToU8(xml));
  }

  get mainPath(): string {
    return this.related(ROOT, "officeDocument")[0] ?? "";
  }

  /** The parts that can hold the document's text. */
  get storyPaths(): string[] {
    const { mainPath } = this;
    return [
      mainPath,
      ...this.related(mainPath, "header", "footer", "footnotes"),
    ];
  }

  relationsOf(owner: string): Relation[] {
    const xml = this.read(relationsPathOf(owner));
    return (xml ? elementsOf(xml).slice(1) : []).map(({ attributes }) => {
      const { Id: id = "", Type = "", Target = "", TargetMode } = attributes;
      const isExternal = TargetMode === "External";
      const target = isExternal
        ? Target
        : new URL(Target, `file:///${owner}`).pathname.slice(1);
      return { id, type: Type.replace(/.*\//, ""), target, isExternal };
    });
  }

  related(owner: string, ...types: string[]): string[] {
    return this.relationsOf(owner)
      .filter(
        ({ type, target }) => types.includes(type) && this.parts.has(target),
      )
      .map(({ target }) => target);
  }

  /** A part that is named must lie in its owner's folder, or below it. */
  relate(owner: string, relations: Relation[]): void {
    const path = relationsPathOf(owner);
    const folder = owner.replace(/[^/]*$/, "");
    const added = relations.map(({ id, type, target, isExternal }) => {
      const where = isExternal
        ? `Target="${escaped(target)}" TargetMode="External"`
        : `Target="${target.slice(folder.length)}"`;
      const fullType = type.includes("/") ? type : `${RELATIONSHIPS}/${type}`;
      return `<Relationship Id="${id}" Type="${fullType}" ${where}/>`;
    });
    const xml =
      this.read(path) ||
      xmlFile("Relationships", `xmlns="${OFFICE}/package/2006/relationships"`);
    this.write(path, withChildren(xml, added.join("")));
  }

  /** Content types, by path. */
  declare(types: [string, string][]): void {
    const added = types.map(
      ([path, type]) => `<Override PartName="/${path}" ContentType="${type}"/>`,
    );
    this.write(
      CONTENT_TYPES,
      withChildren(this.read(CONTENT_TYPES), added.join("")),
    );
  }

  /** A new part beside the main one. Its relationship's id is its `kind`. */
  add(kind: string, xml: string): string {
    const path = this.mainPath.replace(/[^/]*$/, `${kind}.xml`);
    this.write(path, xml);
    this.declare([[path, contentTypeOf(kind)]]);
    this.relate(this.mainPath, [{ id: kind, type: kind, target: path }]);
    return path;
  }

  /** Changes a part that a template need not have. */
  edit(
    kind: "styles" | "numbering" | "settings",
    change: (xml: string) => string,
  ) {
    const path =
      this.related(this.mainPath, kind)[0] ?? this.add(kind, wordFile(kind));
    this.write(path, change(this.read(path)));
  }

  /** Pictures are compressed already. */
  zip(): Uint8Array {
    return zipOf(this.parts, (path) => (isXml(path) ? 3 : 0));
  }
}
