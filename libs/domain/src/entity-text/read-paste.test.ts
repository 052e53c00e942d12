import { readPaste } from "./read-paste";

const read = (text, bareNames?) =>
  [...readPaste(text, bareNames)].flatMap(({ line, entity, unread }) => {
    if (entity) return `${entity.type} ${entity.value}`;
    return unread ? `${line}: ${unread}` : [];
  });

test.each([
  "192.0.2.7\nhttp://a.example/X\nb.example",
  "\ufeff192.0.2.7\r\n\r\nhttp://a.example/X\rb.example\r\n",
  "192.0.2.7,http://a.example/X,b.example,",
  "192.0.2.7; http://a.example/X; b.example",
  "192.0.2.7\t\thttp://a.example/X\tb.example",
  "192.0.2.7 http://a.example/X\u00a0b.example.",
  "- 192.0.2.7\n• http://a.example/X\n3. b.example",
  '"192.0.2.7","http://a.example/X", "b.example"',
  '["192.0.2.7", "http://a.example/X", "b.example"]',
  "'192.0.2.7', “http://a.example/X”, `b.example`",
  "(192.0.2.7) <http://a.example/X> **b.example**",
  "192.0.2 [.] 7, hxxp://a[.]example/X, b [dot] example",
  "| IP | URL | Domain |\n|---|---|---|\n| 192.0.2.7 | http://a.example/X | b.example |",
  "type,value\nip-dst,192.0.2.7\nurl,http://a.example/X\ndomain,b.example",
  "IP: 192.0.2.7\nURLs:\nhttp://a.example/X\nDomain\nb.example",
  'src=192.0.2.7 url="http://a.example/X" sni=b.example',
  '{"src":"192.0.2.7","url":"http://a.example/X","sni":"b.example"}',
  "192.0.2.7 [here](http://a.example/X) b.example",
])("%j holds the same three", (text) => {
  expect(read(text)).toEqual([
    "ip 192.0.2.7",
    "url http://a.example/X",
    "domain b.example",
  ]);
});

test.each([
  "http://a.example/?to=b@c.example,d@e.example",
  "http://a.example/x;jsessionid=1|2",
  "http://a.example/wiki/X_(y)",
  "http://a.example/..",
  "http://a.example/x[.]y?[at]",
])("%s stays whole, with or without a label", (url) => {
  for (const text of [url, `url: ${url}`, `"${url}"`, `192.0.2.7 ${url}`])
    expect(read(text).at(-1)).toBe(`url ${url}`);
});

test("what is not understood is told by line", () => {
  expect(read("Seen from 192.0.2.7, twice\n\ninvoice.pdf\nweb-1")).toEqual([
    "ip 192.0.2.7",
    "1: Seen from",
    "1: twice",
    "3: invoice.pdf",
    "4: web-1",
  ]);
});

test("a log's key gives a type to its own value, and is no part of it", () => {
  expect(read("user=budi from=siti@a.example action=deny host=web-1")).toEqual([
    "user budi",
    "email siti@a.example",
    "host web-1",
    "1: action=deny",
  ]);
  expect(read('act=deny user="Budi Santoso" prvs=1=siti@a.example')).toEqual([
    "email prvs=1=siti@a.example",
    '1: act=deny user="Budi Santoso"',
  ]);
});

test("a type is given only to what has none of its own", () => {
  expect(read("WEB-1 db-2, 192.0.2.7, a.example, invoice.pdf", "host")).toEqual(
    [
      "host web-1",
      "host db-2",
      "ip 192.0.2.7",
      "domain a.example",
      "1: invoice.pdf",
    ],
  );
  expect(read("root, user, Budi Santoso\nuser\nuser:\nsiti", "user")).toEqual([
    "user root",
    "user user",
    "user budi santoso",
    "user user",
    "user siti",
  ]);
});

test("a cell with several values stays under its heading", () => {
  expect(read('Host,User\n"web-1\nweb-2",budi\ndb-1;db-2,siti,note')).toEqual([
    "host web-1",
    "host web-2",
    "user budi",
    "host db-1",
    "host db-2",
    "user siti",
    "4: note",
  ]);
});

test("a heading or a label gives a type", () => {
  const sheet =
    "Hostname,Pengguna,URL,Catatan\nweb.a.example,budi@a.example,http://a.example/x,phishing\n,siti,,";
  expect(read(sheet)).toEqual([
    "host web.a.example",
    "user budi@a.example",
    "url http://a.example/x",
    "2: phishing",
    "user siti",
  ]);
  expect(read("url,threat\nhttp://a.example/x,phishing")).toEqual([
    "url http://a.example/x",
    "2: phishing",
  ]);
  expect(read("host,web-1\nuser,budi")).toEqual(["host web-1", "user budi"]);
  expect(read("host: web-1\nuser\tbudi\nupdate.zip,domain")).toEqual([
    "host web-1",
    "user budi",
    "domain update.zip",
  ]);
});
