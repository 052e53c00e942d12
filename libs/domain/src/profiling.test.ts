import { assetTypeOfAddress } from "./profiling";
import { maskSecret, maskUrlPasswords } from "./profiling-secrets";
import { readEntryValues } from "./profiling-values";

const valuesOf = (kind, text) =>
  readEntryValues(kind, text).values.map(({ value }) => value);

test.each([
  ["domain", " Toko.Example. ", "toko.example"],
  ["domain", "https://bob:pw@toko.example:8443/a?b", "toko.example"],
  ["domain", "hxxps://promo[.]toko[.]example", "promo.toko.example"],
  ["domain", "*.Toko.example", "*.toko.example"],
  ["domain", "tökö.example", "xn--tk-fkab.example"],
  ["host", "https://vpn.toko.example/login", "vpn.toko.example"],
  ["host", "192.0.2.10:3389", "192.0.2.10:3389"],
  ["host", "192.0.2.0/28", "192.0.2.0/28"],
  ["host", "2001:DB8:0::1", "2001:db8::1"],
  ["host", "[2001:db8::1]:22", "[2001:db8::1]:22"],
  ["technology", "nginx \t 1.18, on Ubuntu", "nginx 1.18, on Ubuntu"],
  ["document", "ftp://a:b@toko.example/A", "ftp://a:••••••••@toko.example/A"],
])("the %s %j is read as %j", (kind, typed, value) => {
  expect(valuesOf(kind, typed)).toEqual([value]);
});

test("a pasted list reads the same however it is separated", () => {
  const pasted =
    "\uFEFFa.example\r\n\r\nb.example, c.example;d.example\re.example";
  expect(valuesOf("domain", pasted).join(" ")).toBe(
    "a.example b.example c.example d.example e.example",
  );
});

test.each([
  ["domain", "192.0.2.1"],
  ["domain", "budi@toko.example"],
  ["domain", "budi:Rahasia.Sekali"],
  ["host", "localhost"],
  ["host", "999.0.2.1"],
  ["host", "192.0.2.0/33"],
  ["host", "javascript:alert(1)"],
  ["technology", "x".repeat(501)],
  ["leaked_account", ":Rahasia"],
  ["leaked_account", "budi/Rahasia"],
  ["leaked_account", "https://toko.example/login:budi:Rahasia"],
])("the %s %j is refused by its line, unquoted", (kind, typed) => {
  const { problem } = readEntryValues(kind, `\n${typed}`);
  expect(problem.en).toMatch(/^Line 2: /);
  expect(problem.en).not.toContain(typed);
});

test.each([
  ["budi@toko.example:pa:ss word", "budi@toko.example", "pa:ss word"],
  ["budi : rahasia", "budi", "rahasia"],
  ["budi;rahasia", "budi", "rahasia"],
  ["budi|rahasia", "budi", "rahasia"],
  ["budi\trahasia", "budi", "rahasia"],
  ["budi rahasia", "budi", "rahasia"],
  ['"budi","rahasia"', "budi", "rahasia"],
  ["TOKO\\budi=rahasia", "TOKO\\budi", "rahasia"],
  ["budi:", "budi", undefined],
])("%j is the account %j with the secret %j", (typed, value, secret) => {
  expect(readEntryValues("leaked_account", typed).values).toEqual([
    { line: 1, value, secret },
  ]);
});

test.each([
  ["1", "••••••••"],
  ["elevenchars", "••••••••"],
  ["twelve-chars", "tw••••••••"],
  ["🔑".repeat(11), "••••••••"],
  ["🔑".repeat(40), "🔑🔑••••••••"],
])("%j is masked as %j", (secret, mask) => {
  expect(maskSecret(secret)).toBe(mask);
});

test("a password in an address is masked, and a port is not", () => {
  expect(
    maskUrlPasswords("mysql://a@b:p@ss@db.example, https://c.example:8443/@d"),
  ).toBe("mysql://a@b:••••••••@db.example, https://c.example:8443/@d");
  expect(maskUrlPasswords("s3://KEY:wJal/K7MD+EN@bucket/a")).toBe(
    "s3://KEY:••••••••@bucket/a",
  );
});

test.each([
  ["*.toko.example", "wildcard"],
  ["toko.example", "web"],
  ["toko.example:22", "network"],
  ["192.0.2.1", "network"],
  ["192.0.2.0/28", "network"],
])("%s becomes an asset of type %s", (address, type) => {
  expect(assetTypeOfAddress(address)).toBe(type);
});
