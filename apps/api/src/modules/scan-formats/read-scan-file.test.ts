import fc from "fast-check";
import { gzipSync, zipSync } from "fflate";
import { distinctIn, failureOf, read } from "../../../test/support/scan-files";
import { ScanFailure } from "../scans/observation";

const event = (fields = {}) => ({
  "template-id": "open-panel",
  info: { name: "Café panel", severity: "low" },
  type: "http",
  host: "https://shop.test",
  ...fields,
});
const line = JSON.stringify(event());
const xml = (name = "Café panel", prolog = "") =>
  `${prolog}<issues burpVersion="1">\n<issue><type>1</type><name>${name}</name><host>https://shop.test</host></issue>\n</issues>\n`;
const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>`;
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const titleIn = async (file) => (await read(file)).results[0].title;

test.each(["", " \r\n\n", "\ufeff", "\n".repeat(9000)])(
  "a blank file has no format and covers nothing (%#)",
  async (file) => {
    expect(await read(file, "shop.test")).toMatchObject({
      format: null,
      records: 0,
      coverage: [],
    });
  },
);

test.each([
  ["JSON with a BOM, CRLF and blank lines", `\ufeff\r\n${line}\r\n\r\n`],
  ["JSON in UTF-16", utf16(line)],
  ["XML after blank lines", `\n\n${xml(undefined, declared("UTF-8"))}`],
  ["XML that PowerShell saved", utf16(xml(undefined, declared("UTF-8")))],
  ["XML in big-endian UTF-16", utf16(xml()).swap16()],
  [
    "XML in Latin-1",
    Buffer.from(xml(undefined, declared("ISO-8859-1")), "latin1"),
  ],
])("reads %s", async (_, file) => {
  expect(await titleIn(file)).toBe("Café panel");
});

test("an entity stays as it is written", async () => {
  const doctype = `<!DOCTYPE issues [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "secret.txt">]>`;
  expect(await titleIn(xml("&b; &c; &amp;", doctype))).toBe("&b; &c; &");
});

test.each([
  ["/?x&#top", "/?x&#top"],
  ["/?a=1&b=2&;&", "/?a=1&b=2&;&"],
  ["&&amp;&#38;&#x26;amp;", "&&&&amp;"],
  ["<![CDATA[a&b&amp;]]>", "a&b&amp;"],
  ["a<!-- & <![CDATA[ -->&b", "a&b"],
  ["\uffff", "\ufffd"],
])("%j is text, and loses no record after it", async (written, title) => {
  // The padding moves it across the end of a chunk.
  for (let padding = 4200; padding < 4261; padding++) {
    const later =
      "<issue><type>2</type><name>c &amp; d</name></issue></issues>";
    const file = xml(written, " ".repeat(padding)).replace("</issues>", later);
    const { results } = await read(file);
    expect(results.map((one) => one.title)).toEqual([title, "c & d"]);
  }
});

test.each([
  ["after the last line", `${line}\n${line}\n\0\0`],
  ["between lines", `${line}\0\n\0${line}`],
  ["before the first line", `\0${line}\n${line}`],
  ["in an array", `[\0${line},\0${line}]\0`],
  ["after escapes", `${JSON.stringify(event({ request: '"\\' }))}\0${line}`],
])("a NUL %s does not stop JSON", async (_, file) => {
  expect((await read(file)).records).toBe(2);
});

test("control characters do not stop a file, and NUL is shown", async () => {
  expect(await titleIn(xml("a\0\x1b&#0;&#x1b;"))).toBe("a␀\x1b&#0;&#x1b;");
  expect(await titleIn(line.replace("Café", "\0\x1b\\u0000"))).toBe(
    "␀\x1b␀ panel",
  );
});

test("escapes are read once, wherever a chunk ends", async () => {
  const written = String.raw`\u003cb\u003e\\u003c\\\u0026.`.repeat(400);
  const { results } = await read(
    line.replace("Café panel", "x").replace("{", `{"response":"${written}",`),
  );
  expect(results[0].evidence).toBe(
    String.raw`<b>\u003c\&.`.repeat(400).slice(0, 4000) + " […]",
  );
});

test.each([
  [
    "JSON Lines cut in a line",
    `${line}\n${line.slice(0, 40)}`,
    /truncated.*line 2/,
    /terpotong.*baris 2/,
  ],
  [
    "an array with no end",
    `[${line},\n${line}`,
    /truncated.*line 2/,
    /terpotong/,
  ],
  [
    "a broken line",
    `${line}\n\n${line.slice(0, 20)}\n${line}`,
    /not valid JSON at line 3/,
    /baris 3/,
  ],
  [
    "a line of another kind",
    `${line}\n{"level":"debug"}`,
    /line 2.*Nuclei/,
    /baris 2/,
  ],
  [
    "XML with no end",
    xml().replace("</issues>\n", ""),
    /truncated.*line 3/,
    /terpotong/,
  ],
  ["XML with a wrong tag", xml("<b>"), /not valid XML at line 2/, /baris 2/],
  ["two XML reports", xml() + xml(), /not valid XML at line 4/, /baris 4/],
  ["other JSON", '{"name":"shop"}', /JSON.*not recognised/, /tidak dikenali/],
  ["an empty object", "{}", /not recognised/, /tidak dikenali/],
  ["other XML", "<project/>", /XML.*not recognised/, /tidak dikenali/],
  [
    "another tool's report",
    '<report name="a"><package/></report>',
    /not recognised/,
    /tidak dikenali/,
  ],
  [
    "another tool's issues",
    '<issues format="6"><issue id="a"/></issues>',
    /not recognised/,
    /tidak dikenali/,
  ],
  ["HTML", "<!doctype html><title>Report</title>", /HTML/, /HTML/],
  ["CSV", "Plugin ID,Risk\n1,High\n", /CSV/, /CSV/],
  [
    "a console's output",
    "[open-panel] [http] [low] https://shop.test",
    /plain text/,
    /teks biasa/,
  ],
  ["PDF", "%PDF-1.7\n", /PDF/, /PDF/],
  ["gzip", Buffer.from(gzipSync(Buffer.from(line))), /gzip.*Unpack/, /gzip/],
  [
    "zip",
    Buffer.from(zipSync({ "a.json": Buffer.from(line) })),
    /ZIP.*Unpack/,
    /ZIP/,
  ],
  ["UTF-16 with no BOM", Buffer.from(line, "utf16le"), /encoding/, /pengodean/],
  ["only NULs", "\0\0\0", /encoding/, /pengodean/],
  ["an unknown encoding", xml("a", declared("EBCDIC")), /EBCDIC/, /EBCDIC/],
  [
    "SARIF 1",
    '{"runs":[{"results":[{}]}],"version":"1.0.0"}',
    /SARIF 1.0.0/,
    /SARIF 1.0.0/,
  ],
  [
    "results that are no list",
    '{"ArtifactName":"a","Results":"none"}',
    /Results.*not a list/,
    /bukan daftar/,
  ],
])("refuses %s", async (_, file, en, id) => {
  expect(await failureOf(file)).toEqual({
    en: expect.stringMatching(en),
    id: expect.stringMatching(id),
  });
});

test("long text is cut with a mark, and two long addresses stay two", async () => {
  const long = "a".repeat(9000);
  const file = [1, 2].map((end) =>
    event({ info: { description: long }, "matched-at": long + end }),
  );
  const [first] = (await read(file)).results;
  expect(first.description).toBe(`${"a".repeat(8000)} […]`);
  expect(first.location).toBe(`${"a".repeat(2000)} […]`);
  expect(await distinctIn(file)).toBe(2);
});

test.each([
  ["HTTPS://user:pw@Shop.Test./a b%zz", "shop.test:443"],
  ["http://[0:0::1]:8080/", "[::1]:8080"],
  ["http://bücher.test", "xn--bcher-kva.test:80"],
  ["http://shop.test:99999/", "shop.test"],
  ["http://a b\0/", "a b␀:80"],
])("the target of %j is %s", async (host, target) => {
  expect((await read(event({ host }))).results[0].target).toBe(target);
});

test("any value in any field gives storable results or a stated failure", async () => {
  const reports = (v) => [
    event({
      host: v,
      port: v,
      request: v,
      "extracted-results": v,
      info: {
        name: v,
        severity: v,
        reference: v,
        classification: { "cvss-score": v, "cve-id": v, "cwe-id": v },
      },
    }),
    event({ "template-id": v, info: v, type: v }),
    {
      "@version": "2",
      site: [
        {
          "@name": v,
          "@port": v,
          "@host": "a",
          alerts: [{ name: v, riskcode: v, desc: v, cweid: v, instances: v }],
        },
      ],
    },
    {
      ArtifactName: v,
      Results: [
        {
          Target: v,
          Vulnerabilities: [
            { Title: v, CVSS: v, SeveritySource: v, CweIDs: v },
          ],
          Misconfigurations: [{ CauseMetadata: v }],
          Secrets: [v],
        },
      ],
    },
    {
      version: "2.1.0",
      runs: [
        {
          tool: v,
          invocations: v,
          versionControlProvenance: v,
          results: [
            {
              message: v,
              rule: v,
              level: v,
              locations: v,
              fingerprints: v,
              suppressions: v,
              properties: { "security-severity": v },
            },
          ],
        },
      ],
    },
  ];
  const values = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom("\0", "\ud800", -1, 11, 70_000, "constructor", {
      toString: 1,
    }),
  );
  const isStorable = async (value) => {
    for (const report of reports(value)) {
      const outcome = await read(report).catch((error) => error);
      if (outcome instanceof ScanFailure) continue;
      for (const {
        rule,
        title,
        severity,
        port = 1,
        score = 0,
      } of outcome.results) {
        expect(rule && title).toBeTruthy();
        expect(JSON.stringify([rule, title])).not.toMatch(
          /(?<!\\)\\u(0000|d800)/,
        );
        expect(severity).toMatch(/^(informational|low|medium|high|critical)$/);
        expect(Number.isInteger(port) && port >= 1 && port <= 65_535).toBe(
          true,
        );
        expect(score >= 0 && score <= 10).toBe(true);
      }
    }
  };
  await fc.assert(fc.asyncProperty(values, isStorable), { seed: 7 });
});
