import { ESTIMATE_LIMITS as LIMITS, estimateOf } from "./estimate";
import { MAX_AMOUNT } from "./money";

const sizes = (small, medium, large) => ({ small, medium, large });
const tested = (day_rate, minimum_days, web) => ({
  day_rate,
  minimum_days,
  days: {
    web,
    api: sizes(2, 4, 8),
    mobile: sizes(4, 7, 11),
    network: sizes(1, 3, 9),
    other: sizes(5, 13, LIMITS.daysATarget),
  },
});
const table = {
  cpp: tested(4_000_000, 5, sizes(3, 6, 12)),
  pva: tested(1_234_550, 1, sizes(1, 2, 3)),
  ppp: tested(LIMITS.dayRate, 1, sizes(2, 5, 10)),
  profile: {
    day_rate: 3_000_000,
    minimum_days: 3,
    days: { organisation: sizes(2, 6, 14) },
  },
};

function estimate(service, targets, vat_rate) {
  const sized = targets.map((target) => {
    const [asset_type, size] = target.split(" ");
    return { name: "", asset_type, size };
  });
  return estimateOf({ service, targets: sized }, { table, vat_rate });
}

// prettier-ignore
test.each([
  ["cpp", ["web medium"], 11, [6], 0, 24_000_000, 2_640_000],
  ["cpp", ["web small"], 11, [3], 2, 20_000_000, 2_200_000],
  ["cpp", ["web small", "api small"], 0, [3, 2], 0, 20_000_000, 0],
  ["cpp", ["android large", "ios large"], 12, [11, 11], 0, 88_000_000, 10_560_000],
  ["cpp", ["hardware small", "wildcard medium", "network large"], 0, [5, 13, 9], 0, 108_000_000, 0],
  ["pva", ["web small"], 11, [1], 0, 1_234_550, 135_801],
  ["pva", ["web small"], 1.1, [1], 0, 1_234_550, 13_580],
  ["profile", ["web small"], 11, [2], 1, 9_000_000, 990_000],
  ["profile", ["wildcard large", "android medium"], 0, [14, 6], 0, 60_000_000, 0],
])("%s of %j at %d%% PPN", (service, targets, rate, days, added, amount, vat) => {
  expect(estimate(service, targets, rate)).toMatchObject({
    lines: days.map((days) => ({ days })),
    added_days: added,
    days: amount / table[service].day_rate,
    amount,
    vat,
    total: amount + vat,
  });
});

test("the largest estimate is an amount that can be invoiced", () => {
  const targets = Array(LIMITS.targets).fill("other large");
  const { total } = estimate("ppp", targets, 100);
  expect(total).toBe(600_000_000_000);
  expect(total).toBeLessThanOrEqual(MAX_AMOUNT);
});
