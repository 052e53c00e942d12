import { PDP_DUTIES, PDP_QUESTIONS, pdpReadinessOf } from "@ronda/domain";
import { readBack } from "../../test/pdf";
import { readinessPaper } from "./readiness-paper";

const now = new Date("2026-12-31T18:05:00Z");
const ALL_YES = Object.fromEntries(PDP_DUTIES.map((duty) => [duty, "yes"]));
const read = (answers, language) =>
  readBack(
    readinessPaper(
      { answers, readiness: pdpReadinessOf(answers) },
      { language, now },
    ),
  );

// prettier-ignore
test.each([
  ["en", ["Not legal advice", "91 / 100", "27 / 28", "1 January 2027", "Retention and erasure 60 / 100", "1. After a breach", "High priority · Article 46 · Answer: No", "Next step: Write a response plan", "Answer: Not answered", "Ronda's, not the law's"]],
  ["id", ["Bukan nasihat hukum", "1 Januari 2027", "Prioritas tinggi · Pasal 46 · Jawaban: Tidak", "3×24 jam"]],
])("in %s it shows the scores, the gaps, and that it is no advice", async (language, parts) => {
  const answers = { ...ALL_YES, breach_notice: "no", retention: undefined };
  const { text } = await read(answers, language);
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);
});

test.each([
  ["no gap", ALL_YES],
  ["only gaps", {}],
])("with %s, every question is printed", async (_, answers) => {
  const { text, reach } = await read(answers, "id");
  const bare = (words) => words.replaceAll(" ", "");
  const missing = PDP_DUTIES.filter(
    (duty) => !bare(text).includes(bare(PDP_QUESTIONS[duty].question.id)),
  );
  expect(missing).toEqual([]);
  expect(reach).toBeLessThan(548);
});
