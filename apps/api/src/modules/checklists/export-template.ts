import { eitherLanguage, type Language, type Localized } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { column } from "../../platform/spreadsheet/columns";
import { SPREADSHEET_WRITERS } from "../../platform/spreadsheet/write-spreadsheet";
import { itemsOf } from "./checklist-records";
import { findTemplate } from "./templates.queries";

type Item = ReturnType<typeof itemsOf>[number];

const original = (text: Localized) => eitherLanguage(text, "en");
const translation = ({ en, id }: Localized) => en && id;

/** The headers are those that the import looks for. */
// prettier-ignore
const COLUMNS = [
  column<Item>("Group", "Kelompok", 28, (item) => original(item.grouping)),
  column<Item>("Code", "Kode", 20, (item) => item.default_id),
  column<Item>("Test", "Pengujian", 44, (item) => original(item.name)),
  column<Item>("Objectives", "Tujuan", 80, (item) => original(item.objectives)),
  column<Item>("CWE", "CWE", 12, (item) => item.weakness),
  column<Item>("Group in Indonesian", "Terjemahan kelompok", 28, (item) => translation(item.grouping)),
  column<Item>("Test in Indonesian", "Terjemahan pengujian", 44, (item) => translation(item.name)),
  column<Item>("Objectives in Indonesian", "Terjemahan tujuan", 80, (item) => translation(item.objectives)),
];

export async function exportTemplate(
  ctx: Context,
  id: string,
  format: keyof typeof SPREADSHEET_WRITERS,
  language: Language,
) {
  return SPREADSHEET_WRITERS[format]({
    name: { en: "Checklist", id: "Checklist" },
    language,
    columns: COLUMNS,
    batches: [itemsOf(await findTemplate(ctx, id))],
    quotesText: true,
  });
}
