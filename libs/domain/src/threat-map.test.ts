import fc from "fast-check";
import { addUpOrigins, byCountry, publicFigure } from "./threat-map";

describe("a public figure", () => {
  test.each([
    ["no company", [], 0],
    ["one company", [9000], 0],
    ["two companies", [9000, 9000], 0],
    ["two, and one with nothing", [9000, 9000, 0], 0],
    ["three with too little to round", [1, 1, 2], 0],
    ["three with just enough", [2, 1, 2], 5],
    ["rounding to five", [33, 33, 33], 95],
    ["rounding to two digits", [433, 433, 433], 1200],
    ["one that floods", [10, 1_000_000, 10], 40],
    ["two that flood", [1_000_000, 10, 1_000_000], 50],
    ["many small ones", [1, 1, 1, 1, 1, 1], 5],
  ])("%s", (_, counts, figure) => {
    expect(publicFigure(counts)).toBe(figure);
  });

  const others = fc.array(fc.integer({ min: 1, max: 1e6 }), { maxLength: 8 });

  test("never overstates, and no company can more than double the others' count", () => {
    fc.assert(
      fc.property(others, fc.integer({ min: 1, max: 1e9 }), (counts, own) => {
        const theirs = counts.reduce((a, b) => a + b, 0);
        expect(publicFigure([own, ...counts])).toBeLessThanOrEqual(
          theirs + Math.min(own, theirs),
        );
      }),
    );
  });
});

const origin = (country, category, count) => ({ country, category, count });

test("origins are added up, with ties in the order of their names", () => {
  expect(
    addUpOrigins([
      origin("US", "malware", 5),
      origin("SG", "exploit", 0),
      origin("US", "malware", 5),
      origin("CN", "malware", 10),
      origin("VN", "other", 15),
    ]),
  ).toEqual([
    origin("VN", "other", 15),
    origin("CN", "malware", 10),
    origin("US", "malware", 10),
  ]);
});

test("a country has its share and its largest category", () => {
  expect(
    byCountry([
      origin("CN", "exploit", 40),
      origin("US", "malware", 25),
      origin("US", "phishing", 35),
    ]),
  ).toEqual([
    { country: "US", count: 60, share: 0.6, topCategory: "phishing" },
    { country: "CN", count: 40, share: 0.4, topCategory: "exploit" },
  ]);
});
