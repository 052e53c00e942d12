import fc from "fast-check";
import { sum } from "./money";
import { planSettlement } from "./settlement";

const none = { owed: 0, wallet: 0, debt: 0 };

test.each([
  ["a funded reward", 100, { difference: 100 }, { wallet: 100 }],
  ["a budget one short", 99, { difference: 100 }, { owed: 100 }],
  [
    "a reward after a debt",
    100,
    { difference: 100, debt: 30 },
    { wallet: 70, debt: -30 },
  ],
  ["a reward under the debt", 100, { difference: 20, debt: 30 }, { debt: -20 }],
  ["a cut", 0, { difference: -40, wallet: 100 }, { wallet: -40 }],
  [
    "a cut in what is owed",
    0,
    { difference: -40, owed: 30, wallet: 99 },
    { owed: -30, wallet: -10 },
  ],
  [
    "a cut after a withdrawal",
    0,
    { difference: -40, wallet: 15 },
    { wallet: -15, debt: 25 },
  ],
])("%s", (_, budget, stake, movement) => {
  expect(planSettlement(budget, [{ ...none, ...stake }])[0].movement).toEqual({
    ...none,
    ...movement,
  });
});

test("each guardian moves by their difference, and nothing goes negative", () => {
  const amount = fc.nat(1000);
  const stake = fc.record({
    difference: fc.integer({ min: -1000, max: 1000 }),
    owed: amount,
    wallet: amount,
    debt: amount,
  });
  fc.assert(
    fc.property(
      fc.nat(3000),
      fc.array(stake, { maxLength: 4 }),
      (budget, stakes) => {
        const plan = planSettlement(budget, stakes);
        for (const { stake, movement } of plan) {
          expect(movement.wallet + movement.owed - movement.debt).toBe(
            stake.difference,
          );
          for (const key of ["wallet", "owed", "debt"]) {
            expect(stake[key] + movement[key]).toBeGreaterThanOrEqual(0);
          }
        }
        const spent = sum(
          plan.map(({ movement }) => movement.wallet - movement.debt),
        );
        expect(spent).toBeLessThanOrEqual(budget);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});
