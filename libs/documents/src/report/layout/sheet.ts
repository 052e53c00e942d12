import type { PentestReport } from "@ronda/contract";
import type { REPORT_TEXTS } from "../texts";
import type { Typesetter } from "./typesetter";

/** A picture that pdfmake knows by `name`. Its size is in pixels, upright. */
export interface Figure {
  name: string;
  width: number;
  height: number;
  /** Stored on its side, as only a camera does. It is never sliced. */
  isTurned: boolean;
}

export interface Entry {
  id: string;
  /** As in `2.14`. The front matter has none. */
  number: string;
  title: string;
  /** The chapter's id, for a section. */
  parent?: string;
}

export interface Edition {
  /** Of a final report. */
  version?: { number: number };
  /** The findings' pages alone. */
  isExcerpt?: boolean;
}

/** What every part of the layout works with. */
export interface Sheet extends Typesetter, Edition {
  report: PentestReport;
  t: (key: keyof typeof REPORT_TEXTS) => string;
  /** By url. */
  figures: Map<string, Figure>;
  /** The headings so far, for the table of contents. */
  entries: Entry[];
}
