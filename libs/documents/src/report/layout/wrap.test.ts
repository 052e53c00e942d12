import fc from "fast-check";
import { wrap } from "./wrap";

const onePointEach = () => () => 1;

const linesOf = (texts, width) =>
  wrap(
    texts.map((text) => ({ text, fontSize: 1 })),
    width,
    onePointEach,
  ).map(({ runs }) => runs.map(({ text }) => text).join(""));

test.each([
  [["one two three"], ["one two ", "three"]],
  [["abcdefghijklmnopq"], ["abcdefgh", "ijklmnop", "q"]],
  [["  a\n\nb"], ["  a", "", "b"]],
  [
    ["one tw", "o", "fold"],
    ["one ", "twofold"],
  ],
  [["a<U+6F0F><U+6D1E>"], ["a", "<U+6F0F>", "<U+6D1E>"]],
  [[], [""]],
])("%j wraps as %j", (texts, lines) => {
  expect(linesOf(texts, 8)).toEqual(lines);
});

test("no line is too wide, and no character is lost", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab \n😀") });
  fc.assert(
    fc.property(
      fc.array(text),
      fc.integer({ min: 1, max: 9 }),
      (texts, width) => {
        const lines = linesOf(texts, width);
        expect(lines.join("")).toBe(texts.join("").replaceAll("\n", ""));
        for (const line of lines) {
          expect([...line.replace(/ $/, "")].length).toBeLessThanOrEqual(width);
        }
      },
    ),
    { seed: 1 },
  );
});
