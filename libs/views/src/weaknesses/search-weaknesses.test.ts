import { searchWeaknesses } from "./search-weaknesses";

test.each([
  ["xss", "CWE-79"],
  ["IDOR", "CWE-639"],
  ["injeksi sql", "CWE-89"],
  ["forgery server", "CWE-918"],
  ["79", "CWE-79"],
  [" cwe-079 ", "CWE-79"],
  ["cwe 1234", "CWE-1234"],
  ["CWE1234", "CWE-1234"],
])("%j finds %s first", (text, id) => {
  expect(searchWeaknesses(text)[0]).toBe(id);
});

test("an acronym does not match the middle of a word", () => {
  expect(searchWeaknesses("rce")).toEqual(["CWE-78", "CWE-94"]);
});

test("a number also finds the ids that start with it, each once", () => {
  expect(searchWeaknesses("79")).toEqual(["CWE-79", "CWE-798", "CWE-799"]);
});

test.each(["0", "123456", "no such thing"])("%j finds nothing", (text) => {
  expect(searchWeaknesses(text)).toEqual([]);
});
