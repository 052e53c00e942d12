import fc from "fast-check";
import { formatRupiah, splitByShares, sum } from "./money";

test.each([
  [0, "Rp 0"],
  [1_250_000, "Rp 1.250.000"],
  [-500, "-Rp 500"],
])("%i reads %s", (amount, text) => expect(formatRupiah(amount)).toBe(text));

test.each([
  [100, [100], [100]],
  [101, [50, 50], [51, 50]],
  [10, [33, 33, 34], [3, 3, 4]],
  [1, [10, 90], [0, 1]],
  [500, [], []],
])("%i by %j is %j", (amount, shares, parts) => {
  expect(splitByShares(amount, shares)).toEqual(parts);
});

test("a split loses no rupiah, and is within one of each exact share", () => {
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 99 }), {
    maxLength: 9,
  });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 25e10 }), cuts, (amount, at) => {
      const edges = [0, ...at.toSorted((a, b) => a - b), 100];
      const shares = edges.slice(1).map((edge, index) => edge - edges[index]);
      const parts = splitByShares(amount, shares);
      expect(sum(parts)).toBe(amount);
      parts.forEach((part, index) =>
        expect(Math.abs(part * 100 - amount * shares[index])).toBeLessThan(100),
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});
