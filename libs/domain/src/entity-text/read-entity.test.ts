import fc from "fast-check";
import { ENTITY_LIMITS, ENTITY_TYPES } from "../entity";
import { defang, shownEntity } from "./defang";
import { readEntity } from "./read-entity";

const MD5 = "d41d8cd98f00b204e9800998ecf8427e";
const said = (entity) => entity && `${entity.type} ${entity.value}`;

const SPELLINGS = {
  "ip 192.0.2.7": [
    " 192.0.2.7 ",
    "192[.]0[.]2[.]7",
    "192.0.2(.)7",
    "192 [.] 0 [.] 2 [.] 7",
    "192\\.0\\.2\\.7",
    "192.0.2.7:8080",
    "192.0.2[.]7[:]8080",
    "192.0.2.7/32",
    "192.000.002.007",
    "::ffff:192.0.2.7",
    "::FFFF:c000:207",
    "[::ffff:192.0.2.7]:443",
  ],
  "ip 2001:db8::1": [
    "2001:0DB8:0000:0000:0000:0000:0000:0001",
    "[2001:db8::1]:443",
    "2001[:]db8[:][:]1",
    "2001:db8::1%eth0",
  ],
  "domain evil.example.com": [
    "EVIL.Example.com.",
    "evil[.]example{.}com",
    "evil[dot]example(DOT)com",
    "evil[titik]example[ . ]com",
    "evil dot example dot com",
    "evil.exam\u200bple.com",
    "evil。example．com",
    "evil.example.com:8443",
    "*.evil.example.com",
  ],
  "domain xn--bcher-kva.example": ["Bücher.example", "xn--bcher-kva[.]example"],
  "domain a.b": ["a[.]b"],
  "domain update.zip": ["update[.]zip"],
  "url http://a.b/": ["hxxp://a[.]b", "HTTP://A.B:80", "h**p://a.b./"],
  "url https://evil.example/Log.In?To=%2f": [
    "HTTPS://Evil.Example:443/Log.In?To=%2f",
    "hxxps://evil[.]example/Log.In?To=%2f",
    "hXXps[://]evil[.]example/Log[.]In?To=%2f",
    "https[:]//evil(.)example/Log.In?To=%2f",
    "hxxps:[//]evil\\.example[/]Log\\.In?To=%2f",
  ],
  "url ftp://192.0.2.7:2121/a": ["fxp://192.0.2[.]7:2121/a"],
  "url http://192.0.2.1/": ["http://3221225985", "http://0xC0000201/"],
  "url http://[2001:db8::1]:81/": ["http://[2001:DB8:0::1]:81"],
  "url evil.example/Gate.php": [
    "Evil.example/Gate.php",
    "evil[.]example/Gate[.]php",
  ],
  [`hash ${MD5}`]: [MD5.toUpperCase(), `MD5=${MD5}`],
  "email budi@toko.example": [
    "Budi@Toko.Example",
    "budi[@]toko[.]example",
    "budi [at] toko [dot] example",
    "budi(at)toko.example",
    "budi at toko dot example",
    "mailto:budi@toko.example",
  ],
  "user CORP\\budi": ["corp\\Budi", "CORP\\\\budi"],
  "user NT AUTHORITY\\system": ["NT AUTHORITY\\SYSTEM"],
};

test.each(
  Object.entries(SPELLINGS).flatMap(([expected, texts]) =>
    texts.map((text) => [text, expected]),
  ),
)("%s is %s", (text, expected) => {
  expect(said(readEntity(text))).toBe(expected);
});

test.each([
  "",
  "web-1",
  "invoice.pdf",
  "invoice[.]pdf",
  "invoice.zip",
  "setup.py",
  "budi.santoso",
  "logo@2x.png",
  "and/or",
  "index.php/login",
  "Temp\\evil.exe",
  "C:\\Windows",
  "1.2.3",
  "192.0.2.256",
  "192.0.2.010",
  "192.0.2.0/24",
  "2001:db8::/32",
  "12:30:45",
  "00:1a:2b:3c:4d:5e",
  "http://",
  "http://a.example:99999/",
  "javascript:alert(1)",
  "file:///etc/passwd",
  `${MD5}0`,
])("%j is nothing by itself", (text) => {
  expect(readEntity(text)).toBeNull();
});

test.each([
  ["WEB-1.", "host", "host web-1"],
  ["\\\\DC01", "host", "host dc01"],
  ["web-1.toko.example", "host", "host web-1.toko.example"],
  ["Budi's MacBook", "host", "host budi's macbook"],
  ["192.0.2.7", "host", "ip 192.0.2.7"],
  ["192.0.2.256", "host", null],
  ["192.0.2.7:80", "domain", "ip 192.0.2.7"],
  ["wpad.corp", "domain", "domain wpad.corp"],
  ["invoice.pdf", "domain", null],
  ["Budi@toko.example", "user", "user budi@toko.example"],
  ["ro\0ot", "user", "user ro␀ot"],
  ["-", "user", null],
  ["toko.example", "ip", null],
  ["toko.example", "email", null],
  ["/login", "url", null],
])("%j as a %s is %s", (text, type, expected) => {
  expect(said(readEntity(text, type))).toBe(expected);
});

test.each([
  "http://a.example/../../etc/passwd",
  "http://a.example/a\\.\\b?x=(.)&y[.]=[at]",
  "http://a.example/?q=' OR 1=1 -- <script>",
  "http://a.example/%2E%2e/\u202Eé#Top",
  "http://Bank.example@a.example/",
])("%j is kept as it is, even through defanging", (value) => {
  const url = { type: "url", value };
  expect(readEntity(value)).toEqual(url);
  expect(readEntity(defang(url))).toEqual(url);
});

test("a value past its limit is refused, and not cut", () => {
  const url = "http://a.example/".padEnd(ENTITY_LIMITS.url, ".");
  expect(readEntity(defang({ type: "url", value: url })).value).toBe(url);
  expect(readEntity(`${url}a`)).toBeNull();
  expect(readEntity("a".repeat(ENTITY_LIMITS.name + 1), "user")).toBeNull();
});

test.each([
  ["url", "https://a.example/b.php", "hxxps://a[.]example/b[.]php"],
  ["url", "ldap://a.example/x", "ldap[://]a[.]example/x"],
  ["email", "budi@toko.example", "budi[@]toko[.]example"],
  ["ip", "2001:db8::1", "2001[:]db8::1"],
  ["user", "ad\u200bmin\u202e\n", "ad<U+200B>min<U+202E><U+000A>"],
])("the %s %j is shown as %s", (type, value, shown) => {
  expect(shownEntity({ type, value })).toBe(shown);
});

const SEEDED = { seed: 27, numRuns: 500 };

test("an entity is read back from its defanged form", () => {
  const domain = fc.domain().map((name) => `${name}.com`);
  const texts = fc.oneof(
    fc.ipV4(),
    fc.ipV6(),
    domain,
    fc
      .emailAddress()
      .map((text) => `${text.replaceAll("/", "")}a.com`)
      .filter((text) => /^\w/.test(text)),
    fc
      .tuple(
        fc.constantFrom("http://", "ftp://", "smb://", ""),
        domain,
        fc.string(),
      )
      .map(([scheme, host, path]) => `${scheme}${host}/${path}`),
  );
  fc.assert(
    fc.property(
      texts.filter((text) => text.length < 200),
      (text) => {
        const entity = readEntity(text);
        expect(readEntity(defang(entity))).toEqual(entity);
      },
    ),
    SEEDED,
  );
});

test("whatever is read can be stored, and is already in its standard spelling", () => {
  const unit = fc.constantFrom(..."aB1.:/\\@[] \0é\ud800", "http://", ".com");
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 12 }),
      fc.constantFrom(undefined, ...ENTITY_TYPES),
      (text, type) => {
        const entity = readEntity(text, type);
        fc.pre(entity !== null);
        expect(entity.value).not.toMatch(/[\0\p{Surrogate}]/u);
        expect(readEntity(entity.value, entity.type)).toEqual(entity);
      },
    ),
    SEEDED,
  );
});
