import { covers, readDomain } from "./domain-name";

test.each([
  ["Toko.CO.id.", "toko.co.id"],
  ["https://www.toko.example:8443/a?b#c", "www.toko.example"],
  ["toko.example/", "toko.example"],
  ["*.toko.example", "toko.example"],
  ["Bücher.example", "xn--bcher-kva.example"],
  ["toko.github.io", "toko.github.io"],
])("%s is read as %s", (typed, name) => expect(readDomain(typed)).toBe(name));

test.each([
  ...["co.id", "github.io", "COM.", "localhost", "*.co.id"].map((typed) => [
    typed,
    "many owners share",
  ]),
  ...["192.0.2.1", "http://[2001:db8::1]/", "192.0.2.0/24"].map((typed) => [
    typed,
    "an IP address",
  ]),
  ...[
    "a.example b.example",
    "me@a.example",
    "a..example",
    "a\0.example",
    `${"a".repeat(64)}.example`,
  ].map((typed) => [typed, "Enter one domain"]),
])("%j is refused: %s", (typed, cause) => {
  expect(() => readDomain(typed)).toThrow(cause);
});

test.each([
  ["toko.example", "dns", "a.b.toko.example", true],
  ["toko.example", "dns", "mytoko.example", false],
  ["www.toko.example", "dns", "toko.example", false],
  ["toko.example", "file", "toko.example", true],
  ["toko.example", "file", "www.toko.example", false],
  ["toko.example", null, "toko.example", false],
  ["amazonaws.com", "dns", "www.amazonaws.com", true],
  ["amazonaws.com", "dns", "s3.amazonaws.com", false],
  ["amazonaws.com", "dns", "bucket.s3.amazonaws.com", false],
])("%s, proved by %s, covers %s: %s", (name, method, host, isCovered) => {
  expect(covers({ name, method }, host)).toBe(isCovered);
});
