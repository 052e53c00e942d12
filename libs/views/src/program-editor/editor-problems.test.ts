import { DEFAULT_TARGETS, PLAIN_SCOPE, richTextOf } from "@ronda/domain";
import { atInput, problemsIn } from "./editor-problems";
import { blankValues, termsIn } from "./editor-values";

const blank = { ...blankValues({ _id: "1", name: "Toko" }), name: "Toko" };
const asset = { name: "toko.test", asset_type: "web", instruction: "" };

const shown = (values, intent) =>
  Object.fromEntries(
    problemsIn(values, intent, "en")
      .map((problem) => atInput(problem, values))
      .map(({ field, message }) => [field, message]),
  );

test("a draft needs only a company and a name", () => {
  expect(shown(blank, "draft")).toEqual({});
  expect(Object.keys(shown(blankValues(null), "draft"))).toEqual([
    "name",
    "company",
  ]);
});

test("a review is told of every problem at once", () => {
  const response_targets = { ...DEFAULT_TARGETS, triage_days: null };
  expect(shown({ ...blank, response_targets }, "review")).toEqual({
    "response_targets.triage_days": "This field is required.",
    policy: "This field is required.",
    scopes: "Put at least one asset in scope.",
    base_price: "A bounty program needs a base price.",
  });
});

test("a row's problem names the row, which may be on another page", () => {
  const lists = { scopes: [{ ...PLAIN_SCOPE, ...asset }], exclusions: [asset] };
  expect(shown({ ...blank, ...lists }, "draft")).toEqual({
    exclusions: "toko.test: This asset is listed twice.",
  });
});

test("what a choice hides is not sent", () => {
  const everything = {
    ...blank,
    base_price: 9000,
    scopes: [{ ...PLAIN_SCOPE, ...asset, base_price: 500 }],
    requires_kyc: true,
    has_confidentiality: true,
    confidentiality: richTextOf("Tell nobody."),
  };

  expect(termsIn({ ...everything, type: "vdp" })).toMatchObject({
    base_price: 0,
    scopes: [{ base_price: null }],
    requires_kyc: false,
    confidentiality: null,
    accepts_anonymous: true,
  });
  expect(termsIn({ ...everything, is_private: true })).toMatchObject({
    base_price: 9000,
    scopes: [{ base_price: 500 }],
    requires_kyc: true,
    confidentiality: richTextOf("Tell nobody."),
    accepts_anonymous: false,
  });
});

describe("an assessment", () => {
  const pentest = { ...blankValues(blank.company, "cpp"), name: "Toko" };

  test("is private, and needs its plan only to be submitted", () => {
    expect(termsIn(pentest).is_private).toBe(true);
    expect(shown({ ...pentest, start_date: "" }, "draft")).toEqual({});
    expect(Object.keys(shown(pentest, "review"))).toEqual([
      "policy",
      "scopes",
      "methodology",
      "start_date",
      "end_date",
      "duration_in_days",
      "duration_in_hours",
    ]);
  });

  test("cannot hold an impossible schedule, even as a draft", () => {
    const schedule = {
      start_date: "2027-03-05",
      end_date: "2027-03-04",
      duration_in_days: 5,
      duration_in_hours: 4,
    };
    expect(shown({ ...pentest, ...schedule }, "draft")).toEqual({
      end_date: "It ends before it begins.",
      duration_in_hours: "Give the hours in all: from 5 to 120 for these days.",
    });
  });
});
