import { generatePassword } from "./generate-password";
import { passwordProblem, passwordStrength } from "./password";

test.each([
  ["Kx7#mQp", /at least 8/],
  ["kentongan-tengah-malam", /uppercase/],
  ["KENTONGAN-TENGAH-MALAM", /lowercase/],
  ["Password123", /too easy/],
  ["P@ssw0rd!", /too easy/],
  ["Qwertyuiop12", /too easy/],
  ["Bismillah2024", /too easy/],
  ["Katasandi123", /too easy/],
  ["Aa".repeat(60), /too easy/],
])("%s is refused: %s", async (password, problem) => {
  expect((await passwordProblem(password)).en).toMatch(problem);
});

test.each(["Ronda-Demo-Malam-7", "Élang terbang di atas sawah"])(
  "%s is accepted",
  async (password) => {
    expect(await passwordProblem(password)).toBeNull();
  },
);

test("strength runs from 0 to 4", async () => {
  expect([
    await passwordStrength(""),
    await passwordStrength("Kentongan-Tengah-Malam"),
  ]).toEqual([0, 4]);
});

test("a generated password has its length, meets the rule, and has no look-alikes", async () => {
  for (let count = 0; count < 100; count++) {
    const password = generatePassword(16);
    expect(password).toMatch(/^[^0Oo1Il]{16}$/);
    expect(await passwordProblem(password)).toBeNull();
  }
  expect(() => generatePassword(7)).toThrow(RangeError);
});
