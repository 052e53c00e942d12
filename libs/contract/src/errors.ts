import type { Language, Localized } from "@ronda/domain";
import { z } from "zod";
import { REQUIRED } from "./fields";

export const FieldError = z.object({ field: z.string(), message: z.string() });
export type FieldError = z.infer<typeof FieldError>;

export const ErrorBody = z
  .object({
    message: z.string(),
    code: z.string(),
    errors: z.array(FieldError).optional(),
    /** With a 409: the record as it now stands. With a batch of alerts: its bad lines. */
    data: z.unknown().optional(),
  })
  .meta({ id: "Error" });
export type ErrorBody = z.infer<typeof ErrorBody>;

const MAX_FIELD_ERRORS = 20;

/** Parse with `reportInput`, or a wrong type reads as a missing value. */
export function fieldProblemsOf(
  error: z.ZodError,
): { field: string; text: Localized }[] {
  return error.issues
    .slice(0, MAX_FIELD_ERRORS)
    .map((issue) => ({ field: issue.path.join("."), text: describe(issue) }));
}

/** The same messages on the server and in a form. */
export function fieldErrorsOf(
  error: z.ZodError,
  language: Language,
): FieldError[] {
  return fieldProblemsOf(error).map(({ field, text }) => ({
    field,
    message: text[language],
  }));
}

const INVALID: Localized = {
  en: "This value is not valid.",
  id: "Nilai ini tidak valid.",
};

const NOT_WHOLE: Localized = {
  en: "Enter a whole number.",
  id: "Masukkan bilangan bulat.",
};

function describe(issue: z.core.$ZodIssue): Localized {
  switch (issue.code) {
    case "custom":
      return (issue.params?.text as Localized | undefined) ?? INVALID;
    case "invalid_type":
      if (issue.input === undefined || issue.input === null) return REQUIRED;
      return issue.expected === "int" ? NOT_WHOLE : INVALID;
    case "invalid_value":
      return {
        en: `Choose one of: ${issue.values.join(", ")}.`,
        id: `Pilih salah satu: ${issue.values.join(", ")}.`,
      };
    case "invalid_format":
      if (issue.input === "") return REQUIRED;
      return issue.format === "email"
        ? {
            en: "Enter a valid e-mail address.",
            id: "Masukkan alamat email yang valid.",
          }
        : INVALID;
    case "too_small":
      return issue.origin === "string" && issue.minimum === 1
        ? REQUIRED
        : bound({ en: "At least", id: "Minimal" }, issue.minimum, issue.origin);
    case "too_big":
      return bound(
        { en: "At most", id: "Maksimal" },
        issue.maximum,
        issue.origin,
      );
    default:
      return INVALID;
  }
}

const UNITS: Record<string, Localized> = {
  string: { en: " characters", id: " karakter" },
  array: { en: " items", id: " butir" },
};

function bound(side: Localized, limit: number | bigint, origin: string) {
  const say = (language: Language) =>
    `${side[language]} ${limit.toLocaleString(language)}${UNITS[origin]?.[language] ?? ""}.`;
  return { en: say("en"), id: say("id") };
}
