import type { Localized } from "@ronda/domain";

export interface FieldProblem {
  field: string;
  text: Localized;
}

/** A refusal that the caller is meant to read. Anything else is a 500. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly text: Localized,
    readonly extras: {
      problems?: FieldProblem[];
      data?: unknown;
      retryAfterSeconds?: number;
    } = {},
  ) {
    super(text.en);
  }
}

function summarise(problems: FieldProblem[]): Localized {
  const say = (language: keyof Localized) =>
    problems
      .slice(0, 3)
      .map(({ field, text }) => `${field && `${field}: `}${text[language]}`)
      .join(" ");
  return { en: say("en"), id: say("id") };
}

export const malformed = (problems: FieldProblem[]) =>
  new Refusal(400, "malformed", summarise(problems), { problems });

export const notSignedIn = () =>
  new Refusal(401, "not_signed_in", {
    en: "Please sign in.",
    id: "Silakan masuk terlebih dahulu.",
  });

export const forbidden = (
  text: Localized = {
    en: "You are not allowed to do this.",
    id: "Anda tidak diizinkan melakukan ini.",
  },
) => new Refusal(403, "forbidden", text);

/** One answer for what is missing and what is hidden, so neither shows. */
export const notFound = () =>
  new Refusal(404, "not_found", {
    en: "We could not find that.",
    id: "Data tidak ditemukan.",
  });

export const conflict = (code: string, text: Localized, data?: unknown) =>
  new Refusal(409, code, text, { data });

export const stale = (data?: unknown) =>
  conflict(
    "stale",
    {
      en: "This has changed since you opened it. Look at it again first.",
      id: "Data ini berubah sejak Anda membukanya. Periksa kembali terlebih dahulu.",
    },
    data,
  );

export const tooLarge = (text: Localized) =>
  new Refusal(413, "too_large", text);

export const invalidFields = (problems: FieldProblem[]) =>
  new Refusal(
    422,
    "invalid",
    {
      en: "Some fields need your attention.",
      id: "Ada isian yang perlu diperbaiki.",
    },
    { problems },
  );

export const invalid = (field: string, text: Localized) =>
  new Refusal(422, "invalid", text, { problems: [{ field, text }] });

export const tooFast = (text: Localized, retryAfterSeconds: number) =>
  new Refusal(429, "too_fast", text, { retryAfterSeconds });

export const unavailable = (data?: unknown) =>
  new Refusal(
    503,
    "unavailable",
    {
      en: "The service is unavailable for the moment. Try again shortly. If you were saving something, check first whether it went through.",
      id: "Layanan sedang tidak tersedia. Coba lagi sebentar lagi. Jika Anda sedang menyimpan sesuatu, periksa dahulu apakah sudah tersimpan.",
    },
    { data, retryAfterSeconds: 5 },
  );

/** A conflict that a form shows at the field. */
export const taken = (field: string, text: Localized) =>
  new Refusal(409, "taken", text, { problems: [{ field, text }] });
