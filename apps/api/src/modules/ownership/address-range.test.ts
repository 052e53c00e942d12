import { readRange } from "./address-range";

test.each([
  ["203.0.113.7", "203.0.113.7/32"],
  ["10.1.0.0/16", "10.1.0.0/16"],
  ["2001:0DB8:0::/48", "2001:db8::/48"],
  ["2001:db8::1", "2001:db8::1/128"],
])("%s is read as %s", (typed, range) => expect(readRange(typed)).toBe(range));

test.each([
  ["10.0.0.0/15", "The widest is a /16."],
  ["0.0.0.0/0", "The widest is a /16."],
  ["2001:db8::/47", "The widest is a /48."],
  ["203.0.113.7/24", "Did you mean 203.0.113.0/24?"],
  ...[
    "010.0.0.1",
    "10.1",
    "10.0.0.0/33",
    "10.0.0.1-9",
    "fe80::1%eth0",
    "::1/",
    "::1]/[",
    "a.example",
  ].map((typed) => [typed, "Enter one address or range"]),
])("%s is refused: %s", (typed, cause) => {
  expect(() => readRange(typed)).toThrow(cause);
});
