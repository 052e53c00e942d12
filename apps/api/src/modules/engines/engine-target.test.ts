import { readEngineTarget, writeEngineTarget } from "./engine-target";

test.each([
  ["shop.test", "shop.test"],
  ["  Shop.TEST.\n", "shop.test"],
  ["shop.test:8443/cart?id=1", "shop.test:8443"],
  ["HTTPS://shop.test/a b#top", "https://shop.test"],
  ["https://shop.test:443", "https://shop.test:443"],
  ["http://192.0.2.1:8080/", "http://192.0.2.1:8080"],
  ["bücher.test", "xn--bcher-kva.test"],
  ["2001:DB8:0::1", "2001:db8::1"],
  ["[2001:db8::1]:8443", "[2001:db8::1]:8443"],
  ["https://[2001:db8::1]", "https://[2001:db8::1]"],
])("%j is the target %s", (typed, written) => {
  const target = readEngineTarget(typed);
  expect(writeEngineTarget(target)).toBe(written);
  expect(readEngineTarget(written)).toEqual(target);
});

test("a target's parts are told apart", () => {
  expect(readEngineTarget("https://[2001:db8::1]:8443")).toEqual({
    host: "2001:db8::1",
    port: 8443,
    scheme: "https",
  });
});

test.each([
  "",
  "-oN",
  "--script=all",
  "－oN",
  "shop.test -p 22",
  "shop.test,bank.test",
  "*.shop.test",
  "shop..test",
  "ftp://shop.test",
  "javascript:alert(1)",
  "https://user:secret@shop.test",
  "user@shop.test",
  "https://shop.test\\@bank.test",
  "shop.test:0",
  "shop.test:65536",
  "192.0.2.0/24",
  "192.0.2.1-9",
  "010.0.0.1",
  "2130706433",
  "fe80::1%eth0",
  `${"a".repeat(64)}.test`,
])("%j is no target", (typed) => {
  expect(readEngineTarget(typed)).toBeNull();
});
