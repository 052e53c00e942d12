import { WriteUpInput } from "@ronda/contract";
import { plainTextOf, scoreCvss, WEAKNESSES } from "@ronda/domain";
import { SHIPPED_WRITE_UPS } from ".";
import { inputOf } from "./shipped-write-up";

const codeIn = (wording) => JSON.stringify(wording).match(/`[^`]*`/g) ?? [];

test("25 are shipped, each with its own key and titles", () => {
  const names = SHIPPED_WRITE_UPS.flatMap(({ key, en, id }) => [
    key,
    en.title,
    id.title,
  ]);
  expect(new Set(names).size).toBe(75);
  expect(SHIPPED_WRITE_UPS).toHaveLength(25);
});

test.each(SHIPPED_WRITE_UPS)(
  "$key is as staff could have saved it",
  (shipped) => {
    const input = inputOf(shipped);
    expect(WriteUpInput.parse(input)).toEqual(input);
    expect(WEAKNESSES).toHaveProperty([shipped.weakness]);
    expect(scoreCvss(shipped.vector)).toBeGreaterThan(0);

    expect(shipped.id.remediation).toHaveLength(shipped.en.remediation.length);
    expect(codeIn(shipped.id)).toEqual(codeIn(shipped.en));
  },
);

test("text between backticks becomes inline code", () => {
  const en = { ...SHIPPED_WRITE_UPS[0].en, description: "Set `a` to `bc`." };
  const { content } = inputOf({ ...SHIPPED_WRITE_UPS[0], en }).texts.en;
  expect(plainTextOf(content)).toBe("Set a to bc.");
  expect(content.blocks[0].data.marks).toEqual([
    { type: "code", from: 4, to: 5 },
    { type: "code", from: 9, to: 11 },
  ]);
});
