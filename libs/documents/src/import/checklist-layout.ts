import {
  ChecklistObjectives,
  plainText,
  type TemplateGroup,
} from "@ronda/contract";
import {
  CHECKLIST_LIMITS as LIMITS,
  type Language,
  type Localized,
} from "@ronda/domain";
import { z } from "zod";
import type { CellReader } from "./cell-readers";
import type { Matching } from "./match-columns";
import type { Layout } from "./read-rows";
import { RowReader } from "./row-reader";

const Name = plainText(LIMITS.name);

const ChecklistLine = z.object({
  test: Name.min(1),
  grouping: Name.default(""),
  default_id: plainText(LIMITS.reference).default(""),
  objectives: ChecklistObjectives.default(""),
  weakness: z.string().nullable().default(null),
  translated_grouping: Name.default(""),
  translated_test: Name.default(""),
  translated_objectives: ChecklistObjectives.default(""),
});
export type ChecklistLine = z.output<typeof ChecklistLine>;

/** Less the apostrophe that keeps a CSV's text from being taken for a formula. */
const WORDS: CellReader<string> = {
  read: (cell) => String(cell).replace(/^'(?=[=+\-@])/, ""),
  advice: { en: "Any text.", id: "Teks bebas." },
};

export const CWE: CellReader<string> = {
  read(cell) {
    const found = /^(?:CWE[-\s:]*)?([1-9]\d{0,4})(?:[:\s]+\D*)?$/i.exec(
      String(cell),
    );
    return found ? `CWE-${found[1]}` : undefined;
  },
  advice: {
    en: "Write one CWE id, such as CWE-79.",
    id: "Tulis satu nomor CWE, misalnya CWE-79.",
  },
};

/** `Payments` and `PAYMENTS.` are one group, but `C` and `C++` are two. */
const groupKeyOf = ({ grouping }: ChecklistLine) =>
  grouping.normalize("NFKC").toLowerCase().replace(/[.:]$/, "");

export const CHECKLIST_LAYOUT: Layout<ChecklistLine> = {
  fields: [
    "test",
    "grouping",
    "default_id",
    "objectives",
    "weakness",
    "translated_test",
    "translated_grouping",
    "translated_objectives",
  ],

  read: (reader) =>
    reader.check(ChecklistLine, {
      test: reader.one("test", WORDS),
      grouping: reader.one("grouping", WORDS) ?? groupAbove(reader),
      default_id: reader.one("default_id", WORDS),
      objectives: reader.one("objectives", WORDS),
      weakness: reader.one("weakness", CWE),
      translated_grouping: reader.one("translated_grouping", WORDS),
      translated_test: reader.one("translated_test", WORDS),
      translated_objectives: reader.one("translated_objectives", WORDS),
    }),

  keyOf: (line) =>
    JSON.stringify([groupKeyOf(line), line.default_id, line.test]),
  contradicts: (row) => ({
    en: `Row ${row} has this test too, with other details. Keep one, or rename one.`,
    id: `Pengujian ini juga ada di baris ${row} dengan rincian berbeda. Sisakan salah satu, atau ganti namanya.`,
  }),
  // A group's heading, on a row of its own.
  ignores: (reader) => reader.row.cells.join("") === reader.textOf("grouping"),
};

const groupsByRow = new WeakMap<Matching, Map<number, string | undefined>>();

/** People name a group once, in a merged cell or a heading, for the rows under it. */
function groupAbove({ matching, row }: RowReader) {
  if (!groupsByRow.has(matching)) {
    let last: string | undefined;
    const groups = matching.sheet.rows.slice(matching.header + 1).map((one) => {
      last = new RowReader(one, matching).one("grouping", WORDS) ?? last;
      return [one.number, last] as const;
    });
    groupsByRow.set(matching, new Map(groups));
  }
  return groupsByRow.get(matching)?.get(row.number);
}

const UNGROUPED = { en: "General", id: "Umum" };

/** A text with no translation beside it is taken to be in `language`. */
export function groupLines(
  lines: ChecklistLine[],
  language: Language,
): TemplateGroup[] {
  const localized = (text: string, translation: string): Localized =>
    translation
      ? { en: text, id: translation }
      : { en: "", id: "", [language]: text };
  const groups = new Map<string, TemplateGroup>();

  for (const line of lines) {
    const key = groupKeyOf(line);
    const group = groups.get(key) ?? {
      name: line.grouping
        ? localized(line.grouping, line.translated_grouping)
        : UNGROUPED,
      items: [],
    };
    groups.set(key, group);
    group.items.push({
      default_id: line.default_id,
      name: localized(line.test, line.translated_test),
      objectives: localized(line.objectives, line.translated_objectives),
      weakness: line.weakness,
    });
  }
  return [...groups.values()];
}
