import { PDP_DUTIES, pdpChoicesFor } from "./duties";
import { citePdpDuty } from "./labels";
import { PDP_QUESTIONS } from "./questions";
import { pdpReadinessOf } from "./readiness";

const all = (answer) =>
  Object.fromEntries(PDP_DUTIES.map((duty) => [duty, answer]));
const allBut = (others) => pdpReadinessOf({ ...all("yes"), ...others });

// The weights add up to 58.
test.each([
  ["all yes", all("yes"), 100, 0],
  ["all partly", all("partly"), 50, 28],
  ["all no", all("no"), 0, 28],
  ["all unsure", all("unsure"), 0, 28],
  ["nothing answered", {}, 0, 28],
  ["one yes, of weight 3", { records: "yes" }, 5, 27],
  ["the smallest gap", { ...all("yes"), accuracy: "partly" }, 99, 1],
  ["one exemption", { ...all("yes"), children: "not_applicable" }, 100, 0],
  ["exemption from everything", all("not_applicable"), 0, 17],
])("%s", (_, answers, score, gaps) => {
  const readiness = pdpReadinessOf(answers);
  expect([readiness.score, readiness.gaps.length]).toEqual([score, gaps]);
});

test("a section is scored on the duties that apply, if any do", () => {
  const { score, sections } = allBut({
    impact: "not_applicable",
    records: "partly",
    retention: undefined,
    processors: "not_applicable",
    joint_control: "not_applicable",
    transfers: "not_applicable",
    restructuring: "not_applicable",
  });
  expect(score).toBe(92);
  expect(sections.map((one) => one.score)).toEqual([
    100,
    100,
    75,
    100,
    60,
    null,
  ]);
});

test("gaps are in order of what they lose, then of how certain they are", () => {
  const { gaps, unanswered } = allBut({
    legal_basis: undefined,
    consent: "partly",
    request_channel: "no",
    access: "no",
    records: "unsure",
    transfers: "no",
  });
  expect(unanswered).toBe(1);
  expect(gaps.map(Object.values)).toEqual([
    ["transfers", "no", "high"],
    ["records", "unsure", "high"],
    ["legal_basis", null, "high"],
    ["access", "no", "medium"],
    ["consent", "partly", "medium"],
    ["request_channel", "no", "low"],
  ]);
});

test.each(PDP_DUTIES)(
  "%s may not apply only if it states a condition",
  (duty) => {
    const { en, id } = PDP_QUESTIONS[duty].question;
    const mayNotApply = pdpChoicesFor(duty).includes("not_applicable");
    expect(en.startsWith("If ")).toBe(mayNotApply);
    expect(id.startsWith("Jika ")).toBe(mayNotApply);
  },
);

test("a duty cites its articles", () => {
  expect(citePdpDuty("breach_notice", "en")).toBe("Article 46");
  expect(citePdpDuty("access", "en")).toBe("Articles 7 and 32");
  expect(citePdpDuty("access", "id")).toBe("Pasal 7 dan 32");
});
