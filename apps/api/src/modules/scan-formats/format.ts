import type { ScanFormat } from "@ronda/domain";
import type { Coverage, Discovery, Result } from "../scans/observation";
import type { Fields } from "./values";
import type { XmlElement } from "./xml-element";

/** A result as a parser gives it. `finishResult` checks and cuts what is loose here. */
export interface Draft extends Omit<
  Result,
  "rule" | "title" | "evidence" | "references"
> {
  rule: string | undefined;
  title: Result["title"] | undefined;
  evidence?: unknown[];
  /** Any text: its web addresses are kept. */
  references?: unknown[];
  /** The text itself, of which a result keeps the digest. */
  differsBy?: string;
}

/** A draft that does not know yet which tool gave it, or for what. */
export type Unplaced = Omit<Draft, "type" | "tool" | "target">;

/** One of the file's raw records, whether it gives no result or many. */
export const RECORD = { type: "record" } as const;

export type Found =
  | Draft
  | Coverage
  | Discovery
  | typeof RECORD
  | { type: "format"; format: ScanFormat };

export interface XmlFormat {
  format: ScanFormat;
  roots: string[];
  /** Like the root, these keep no children: each is read as it ends, and dropped. */
  containers: string[];
  /** Its reader gets each child of a container, and last the root. */
  start(target: string | null): (element: XmlElement) => Iterable<Found>;
}

/** A document is an object at the top of the file, or in an array there. */
export interface JsonFormat {
  format: ScanFormat;
  /** Of the records that are read as they end, and dropped, as in `runs.*.results.*`. */
  paths: string[];
  recognises(document: Fields): boolean;
  start(target: string | null): JsonReader;
}

export interface JsonReader {
  /** Its parents, nearest first, lack the keys that come later in the file. */
  record?(record: Fields, parents: Fields[], list: string): Iterable<Found>;
  document(document: Fields): Iterable<Found>;
  end?(): Iterable<Found>;
}
