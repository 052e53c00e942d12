import fc from "fast-check";
import {
  PLAIN_SCOPE,
  pointsFor,
  rewardFor,
  rewardRange,
  rewardTable,
} from "./reward";
import { severityOf } from "./severity";

const bounty = { type: "bbp", base_price: 100_000 };

test.each([
  ["the program's price", bounty, {}, 7.5, 1_875_000],
  ["the scope's own price", bounty, { base_price: 40_000 }, 10, 1_000_000],
  ["a scope priced at 0", bounty, { base_price: 0 }, 10, 0],
  ["a quarter, down", { ...bounty, base_price: 1 }, {}, 0.1, 0],
  ["a half, up", { ...bounty, base_price: 2 }, {}, 0.1, 1],
  ["a half that floats get wrong", { ...bounty, base_price: 2 }, {}, 2.3, 12],
  ["an ineligible scope", bounty, { is_bounty_eligible: false }, 9, 0],
  ["just under the minimum", bounty, { min_cvss_score: 4 }, 3.9, 0],
  ["at the minimum", bounty, { min_cvss_score: 4 }, 4, 1_000_000],
  ["over the maximum", bounty, { max_severity: "medium" }, 9.8, 1_725_000],
  ["under the maximum", bounty, { max_severity: "high" }, 5, 1_250_000],
  ["a score of 0", bounty, {}, 0, 0],
  ["no score", bounty, {}, null, 0],
  ["a disclosure program", { ...bounty, type: "vdp" }, {}, 9, 0],
  ["a pentest", { ...bounty, type: "cpp" }, {}, 9, 0],
])("the reward for %s", (_, program, scope, score, reward) => {
  expect(rewardFor(program, { ...PLAIN_SCOPE, ...scope }, score)).toBe(reward);
});

test("a reward is exact for every price that can be stored", () => {
  const price = fc.integer({ min: 0, max: 1e10 });
  fc.assert(
    fc.property(
      price,
      fc.integer({ min: 1, max: 100 }),
      (base_price, tenths) => {
        const exact = (BigInt(base_price) * BigInt(tenths) + 2n) / 4n;
        expect(
          rewardFor({ ...bounty, base_price }, PLAIN_SCOPE, tenths / 10),
        ).toBe(Number(exact));
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  [10, 25],
  [7.5, 18.75],
  [0.1, 0.25],
  [6.1, 15.25],
  [null, 0],
])("a score of %s earns %s points", (score, points) =>
  expect(pointsFor(score)).toBe(points),
);

test.each([
  [null, "informational"],
  [0, "none"],
  [0.1, "low"],
  [3.9, "low"],
  [4, "medium"],
  [6.9, "medium"],
  [7, "high"],
  [8.9, "high"],
  [9, "critical"],
  [10, "critical"],
])("a score of %s is %s", (score, severity) => {
  expect(severityOf(score)).toBe(severity);
});

test("the table pays nothing in the bands that it marks as under the minimum", () => {
  const table = rewardTable(bounty, { ...PLAIN_SCOPE, min_cvss_score: 7 });
  expect(
    table.map((band) => [
      band.is_below_minimum,
      band.min_reward,
      band.max_reward,
    ]),
  ).toEqual([
    [true, 0, 0],
    [true, 0, 0],
    [false, 1_750_000, 2_225_000],
    [false, 2_250_000, 2_500_000],
  ]);
});

test("a range spans the scopes that pay", () => {
  const scopes = [
    { ...PLAIN_SCOPE, min_cvss_score: 4 },
    { ...PLAIN_SCOPE, base_price: 200_000, min_cvss_score: 7 },
    { ...PLAIN_SCOPE, is_bounty_eligible: false },
  ];
  expect(rewardRange(bounty, scopes)).toEqual({
    min: 1_000_000,
    max: 5_000_000,
  });
  expect(rewardRange(bounty, scopes, "high")).toEqual({
    min: 1_750_000,
    max: 4_450_000,
  });
  expect(rewardRange(bounty, scopes, "low")).toBeNull();
});
