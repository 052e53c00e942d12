import {
  readCvss,
  storableText,
  writeCvss,
  type Localized,
} from "@ronda/domain";
import { z } from "zod";

/** In lower case, since ids also name files and locks. */
export const Id = z.uuid().toLowerCase();
export const IdParams = z.object({ id: Id });
export const Timestamp = z.iso.datetime();
export const Rupiah = z.int();
export const Done = z.object({});

/** The options of a refinement whose message exists in both languages. */
export function saying(text: Localized) {
  return { params: { text } };
}

/** A calendar day, as in `2026-08-17`. */
export const Day = z.iso.date().refine(
  (day) => day >= "2000" && day < "3000",
  saying({
    en: "This year is out of range.",
    id: "Tahun ini di luar rentang.",
  }),
);

export const REQUIRED: Localized = {
  en: "This field is required.",
  id: "Kolom ini wajib diisi.",
};

/** Text for a `text` column, as sent but for NUL, which becomes an escape. */
export function exactText(maxLength: number) {
  return z.string().overwrite(storableText).max(maxLength);
}

/** The same, without the white space around it. */
export function plainText(maxLength: number) {
  return z.string().trim().overwrite(storableText).max(maxLength);
}

/** A whole CVSS vector, rewritten in its standard form; empty means none. */
export const CvssString = z
  .string()
  .max(300, { abort: true })
  .trim()
  .transform((text, context) => {
    if (!text) return null;
    const { vector, problem } = readCvss(text);
    if (!problem) return writeCvss(vector);
    context.addIssue({ code: "custom", ...saying(problem) });
    return z.NEVER;
  });
