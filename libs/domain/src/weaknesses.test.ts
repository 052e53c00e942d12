import { LANGUAGES } from "./language";
import { WEAKNESSES, weaknessLabel } from "./weaknesses";

test.each([
  ["CWE-89", "en", "SQL injection (SQLi)"],
  ["CWE-89", "id", "Injeksi SQL (SQLi)"],
  ["CWE-1234", "en", "CWE-1234"],
  ["constructor", "id", "constructor"],
])("%s in %s is labelled %s", (id, language, label) => {
  expect(weaknessLabel(id, language)).toBe(label);
});

test.each(LANGUAGES)("no two weaknesses share a name in %s", (language) => {
  const names = Object.values(WEAKNESSES).map((name) => name[language]);
  expect(new Set(names).size).toBe(names.length);
});
