import type { Language } from "@ronda/domain";
import { getCountries } from "libphonenumber-js/min";

/** The countries' codes in the order of their names, which the browser knows. */
export function countriesIn(language: Language) {
  const names = new Intl.DisplayNames(language, { type: "region" });
  const { compare } = new Intl.Collator(language);
  const nameOf = (code: string) => names.of(code) ?? code;
  const codes: string[] = getCountries()
    .map((code) => ({ code, name: nameOf(code) }))
    .toSorted((a, b) => compare(a.name, b.name))
    .map(({ code }) => code);

  return { codes, nameOf };
}
