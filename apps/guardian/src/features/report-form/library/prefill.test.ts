import { plainTextOf, richTextOf } from "@ronda/domain";
import { blankReport } from "../report-values";
import { prefillOf } from "./prefill";

const wording = (title, description, impact = "") => ({
  title,
  content: richTextOf(description),
  impact: richTextOf(impact),
  remediation: richTextOf(""),
});
const writeUp = {
  weakness: "CWE-89",
  cvss_string: null,
  texts: {
    en: wording("SQL injection", "Joined text", "Data is read"),
    id: wording("Injeksi SQL", "Teks disambung"),
  },
};
const blank = blankReport({ scopes: [] }, "en");

test("a blank form is filled in the chosen language, and still asks for the steps", () => {
  const { values, taken } = prefillOf(writeUp, "id", blank);
  expect(taken).toEqual([]);
  expect(Object.keys(values)).toEqual(["title", "weakness", "content"]);
  expect(values.title).toBe("Injeksi SQL");
  expect(plainTextOf(values.content)).toMatch(
    /^Ringkasan\nTeks disambung\nLangkah reproduksi\n/,
  );
});

test("only what was typed, and would change, is asked about", () => {
  const typed = {
    ...blank,
    title: "Mine",
    weakness: "CWE-89",
    content: richTextOf("My steps"),
    remediation: richTextOf("My fix"),
    cvss_string: "CVSS:3.1/AV:N",
  };
  const { values, taken } = prefillOf(writeUp, "en", typed);
  expect(taken).toEqual(["title", "content"]);
  expect(Object.keys(values)).toEqual(["title", "content", "impact"]);
});

test("files in a text outlast its replacement", () => {
  const file = { type: "attaches", data: { file: { url: "/files/1" } } };
  const text = { blocks: [...richTextOf("Mine").blocks, file] };
  const typed = { ...blank, content: text, impact: text };
  const { values } = prefillOf(writeUp, "en", typed);
  expect(values.content.blocks).toContain(file);
  expect(values.impact.blocks).toContain(file);
});
