import fc from "fast-check";
import { gzipSync } from "node:zlib";
import {
  linesOf,
  suricataAlert,
  wazuhAlert,
} from "../../../test/support/alert-records";
import { PROBLEMS } from "./problems";
import { readBatch, splitBatch } from "./read-batch";

const arrival = { timeZone: "Asia/Jakarta", now: new Date("2026-01-01") };
const read = async (body) =>
  readBatch(await splitBatch(Buffer.from(body), 1000), arrival);
const titlesOf = ({ events }) => events.map(({ title }) => title).join("");
const causesOf = ({ problems }) =>
  problems.map(({ line, text }) => [
    line,
    Object.keys(PROBLEMS).find((name) => PROBLEMS[name] === text) ?? text.en,
  ]);

const [a, b, c] = [..."abc"].map((title) => ({
  id: title,
  title,
  note: 'x "}{" \\',
}));
const indented = (value) => JSON.stringify(value, null, 2);
const records = [wazuhAlert(), suricataAlert(), a];
const clean = linesOf(...records);

test.each([
  ["an array", JSON.stringify(records)],
  ["an indented array", indented(records)],
  ["indented objects", records.map(indented).join("\n")],
  ["no indentation", indented(records).replace(/^ +/gm, "")],
  ["lines that curl -d ran together", clean.replaceAll("\n", "")],
  ["an array a line", linesOf(records.slice(0, 2), [a])],
  ["CRLF and blank lines", `\r\n${clean.replaceAll("\n", "\r\n\r\n")}\r\n`],
  ["files with marks, joined", `\ufeff${clean.replaceAll("\n", "\n\ufeff")}`],
  ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
  ["a log rotated by truncation", "\0".repeat(500) + clean],
])("%s reads as plain lines do", async (_, body) => {
  const expected = await read(clean);
  expect(expected.events).toHaveLength(3);
  expect(await read(body)).toEqual(expected);
});

const deep = `{"title":"x","a":${"[".repeat(5000)}${"]".repeat(5000)}}`;
const huge = { title: "x", note: "x".repeat(300_000) };

test.each([
  ["words", "[warn] disk full", "notObject"],
  ["a cut in a string", '{"title":"x', "cutShort"],
  ["a cut after a key", '{"title":', "cutShort"],
  ["a stray comma", '{"title":"x",}', "notJson"],
  ["a raw NUL", '{"title":"x\0"}', "control"],
  ["deep nesting", deep, "tooDeep"],
  ["a huge line", huge, "tooLong"],
  ["an unknown shape", { event_type: "login", timestamp: 1 }, "unknown"],
  ["a search's answer", { hits: { hits: [{ _source: a }] } }, "wrapped"],
  [
    "an unknown severity",
    { title: "x", severity: "dire" },
    expect.stringMatching(/^severity: Choose/),
  ],
  [
    "an id that lost digits",
    '{"title":"x","id":12345678901234567891}',
    "id: Send this number as a string.",
  ],
])("%s costs only its own line", async (_, bad, cause) => {
  const batch = await read(linesOf(a, bad, b, c));
  expect([titlesOf(batch), causesOf(batch)]).toEqual(["abc", [[2, cause]]]);
});

test("a line cut anywhere costs no other", async () => {
  const line = JSON.stringify(wazuhAlert({ full_log: 'a \\ "b"' }));
  for (let length = 1; length < line.length; length++) {
    const cut = line.slice(0, length);
    const batch = await read(linesOf(a, cut, b, line.slice(length), c, cut));
    expect(titlesOf(batch)).toBe("abc");
    expect(batch.problems.map(({ line }) => line)).toEqual(
      expect.arrayContaining([2, 4, 6]),
    );
  }
});

test("an array keeps its good members, and numbers the bad", async () => {
  const batch = await read(JSON.stringify([a, null, huge, b, 7, c]));
  expect(titlesOf(batch)).toBe("abc");
  expect(batch.problems.map(({ record }) => record)).toEqual([2, 3, 5]);
});

test("a broken indented record is one problem, at its first line", async () => {
  const batch = await read(
    indented([a, { title: "x", more: { b: 1 } }, b]).replace('"x",', '"x,'),
  );
  expect([titlesOf(batch), causesOf(batch)]).toEqual(["ab", [[7, "cutShort"]]]);
});

test.each([-1, -2, -5])(
  "an array that lacks its last %d characters says so",
  async (end) => {
    const batch = await read(JSON.stringify([a, b]).slice(0, end));
    expect([titlesOf(batch), causesOf(batch)]).toEqual([
      end === -1 ? "ab" : "a",
      [[1, "cutShort"]],
    ]);
  },
);

test("what is not UTF-8 text is named", async () => {
  await expect(read(gzipSync(clean))).rejects.toThrow("This is a .gz file");
  const { problems } = await read(Buffer.from(linesOf(a), "utf16le"));
  expect(problems[0].text).toBe(PROBLEMS.control);
});

test("any value in any field gives an event or a problem", async () => {
  const pathsOf = (value, path = []) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [
          [...path, key],
          ...pathsOf(value[key], [...path, key]),
        ])
      : [];
  const samples = [
    wazuhAlert({ data: suricataAlert() }),
    suricataAlert({ http: { hostname: "a.example", url: "/" } }),
    { event_type: "flow", timestamp: 1, flow: {} },
    {
      ...a,
      timestamp: 1e9,
      rule: "r",
      severity: "low",
      category: "x",
      origin: "::1",
      entities: [{ type: "ip", value: "" }],
    },
  ];
  const places = samples.flatMap((sample) =>
    pathsOf(sample).map((path) => [sample, path]),
  );
  const values = fc.oneof(
    fc.jsonValue(),
    fc.constant({ toString: 1, valueOf: 1 }),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...places),
    values,
    async ([sample, path], value) => {
      const record = JSON.parse(JSON.stringify(sample));
      path.slice(0, -1).reduce((parent, key) => parent[key], record)[
        path.at(-1)
      ] = value;
      const { events, skipped, rejected } = await read(linesOf(record));
      expect(events.length + skipped + rejected).toBe(1);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
