import type { Language } from "@ronda/domain";
import type { TEXTS } from "./texts";

/** A report in words, which its page and its PDF both lay out. */
export interface Outline {
  /** What a reader must know before the rest. */
  warnings: string[];
  facts: LabelledValue[];
  sections: OutlineSection[];
}

export interface LabelledValue {
  label: string;
  value: string;
}

export interface OutlineSection {
  title: string;
  /** What it leaves out, or that it has nothing to say. */
  note?: string;
  text?: string;
  facts?: LabelledValue[];
  table?: OutlineTable;
}

export interface OutlineTable {
  /** Each with its share of the width. */
  columns: { header: string; share: number }[];
  rows: OutlineCell[][];
}

export interface OutlineCell {
  text: string;
  /** Quieter lines under it. */
  details?: string[];
  /** An address or a digest, to be read letter by letter. */
  isCode?: boolean;
}

/** How a report is put into one language and one time zone. */
export interface Voice {
  language: Language;
  t: (key: keyof typeof TEXTS) => string;
  time: (time: string) => string;
}
