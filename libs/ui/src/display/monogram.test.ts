import { monogramOf } from "./monogram";

test.each([
  ["Sari Wulandari Putri", "SW"],
  ["sukarno", "S"],
  ["PT Bank Nusantara", "BN"],
  ["<b>élan</b>", "BÉ"],
  ["𠮷田", "𠮷"],
  [" \0 ", "?"],
])("%j is drawn as %s", (name, initials) => {
  expect(monogramOf(name).initials).toBe(initials);
});
