import { ownPath } from "./own-path";

test.each([
  "/",
  "/dg/program",
  "/dg/program?search=a%20b&page=2#scope",
  "/dg/program?search=https://example.test//x",
])("keeps %j", (path) => {
  expect(ownPath(path)).toBe(path);
});

test.each([
  null,
  "",
  "dg/program",
  "https://evil.test",
  "javascript:alert(1)",
  " /dg/program",
  "//",
  "//evil.test",
  "///evil.test",
  "/\\evil.test",
  "\\\\evil.test",
  "/\t/evil.test",
  "/\n/evil.test",
  "/dg\0",
  "/.//evil.test",
  "/%2e//evil.test",
  "/dg/..//evil.test",
])("refuses %j", (address) => {
  expect(ownPath(address)).toBeUndefined();
});
