import { readBack } from "../../test/pdf";
import { noticePaper, noticeText } from "./notice-paper";
import { incidentOutline } from "./report-outline";
import { incidentReportPaper } from "./report-paper";

const at = "2026-12-31T18:05:00.000Z";
const both = (en, id = en) => ({ en, id });
const all = (...rows) => ({ rows, count: rows.length });
const sha256 = "ab".repeat(32);
const person = { full_name: "Sari Dewi" };

const incident = {
  reference: "INC-1",
  title: "Open bucket",
  company: { name: "PT Siaga" },
  severity: "high",
  phase: "closed",
  lead: person,
  created_at: at,
  closed_at: at,
  accounts: {
    summary: "It was open.",
    impact: "",
    root_cause: "",
    lessons: "",
  },
  clocks: [{ kind: "contain", seconds: 5400, is_overdue: true }],
};
const entry = {
  wording: both("Bucket closed", "Bucket ditutup"),
  occurred_at: "2026-12-31T01:00:00.000Z",
  recorded_at: at,
  actor: person,
};
const report = {
  made_at: at,
  incident,
  timeline: all(entry),
  entities: all({ type: "url", value: "https://evil.example/a" }),
  alerts: all(),
  tasks: [{ title: both("Rotate keys"), phase: "recovery", done_at: null }],
  evidence: [
    { name: "log", size: 1200, sha256, added_at: at, added_by: person },
  ],
  breach: {
    known_at: at,
    data_kinds: ["health"],
    other_data: both(""),
    people: 1200,
  },
  notices: [
    {
      name: both("Authority"),
      known_at: at,
      due_at: at,
      sent_at: at,
      state: "on_time",
    },
  ],
};

const read = (fields, language = "en") =>
  readBack(incidentReportPaper({ ...report, ...fields }, language));
const missing = (text, parts) => parts.filter((part) => !text.includes(part));

// prettier-ignore
test.each([
  ["en", ["Asia/Jakarta (WIB)", "Time to contain 1 h 30 min, past its target", "Impact Not written yet.", "Bucket closed 31 Dec 2026, 08:00:00 1 Jan 2027, 01:05:00", "hxxps://evil[.]example/a", "Alerts None.", "Rotate keys Recovery Not done", sha256, "People affected: 1,200", "Sent on time"]],
  ["id", ["Laporan insiden", "Bucket ditutup 31 Des 2026, 08.00.00", "Data dan informasi kesehatan", "Terkirim tepat waktu", "Akar masalah"]],
])("a report in %s has every part, and no link", async (language, parts) => {
  const { text, pdf } = await read({}, language);
  expect(missing(text, parts)).toEqual([]);
  expect(await (await pdf.getPage(1)).getAnnotations()).toEqual([]);
});

test("a digest on the timeline stays on one line", async () => {
  const widest = "0".repeat(64);
  const { text } = await read({ timeline: all({ ...entry, sha256: widest }) });
  expect(text).toContain(widest);
});

test("a report's page follows its reader's zone, and names it", () => {
  const { facts } = incidentOutline(report, "en", "Asia/Jayapura");
  expect(facts.slice(-2).map(({ value }) => value)).toEqual([
    "1 Jan 2027, 03:05:00",
    "Asia/Jayapura (WIT)",
  ]);
});

test("a report says when it is restricted, provisional or capped", async () => {
  const marks = [
    "Restricted",
    "still open",
    "first 1 of 1,500",
    "first 50 are",
  ];
  expect(missing((await read({})).text, marks)).toEqual(marks);

  const { text } = await read({
    incident: { ...incident, is_restricted: true, phase: "triage" },
    entities: { ...report.entities, count: 1500 },
    alerts: { rows: [], count: 51 },
  });
  expect(missing(text, marks)).toEqual([]);
});

test("long texts and hundreds of rows stay on the pages, whole", async () => {
  const tall = { ...entry, wording: both("§\n".repeat(200)) };
  const { text, reach } = await read({
    incident: {
      ...incident,
      accounts: { ...incident.accounts, lessons: "¶\n".repeat(200) },
    },
    timeline: all(tall, ...Array(200).fill(entry)),
    entities: all(...Array(5).fill({ type: "url", value: "Q".repeat(2048) })),
  });

  const counts = [/§/g, /¶/g, /Q/g, /Bucket closed/g].map(
    (mark) => text.match(mark).length,
  );
  expect(counts).toEqual([200, 200, 5 * 2048, 200]);
  expect(reach).toBeLessThan(548);
});

test("a notice with a gap is an incomplete draft, whose text shows the gap", async () => {
  const whole = {
    title: "Notice",
    parts: [{ heading: "How", text: "\u202e火" }],
  };
  const gap = { heading: "Waktu", text: "[BELUM DIISI]", is_missing: true };
  const letter = { en: whole, id: { title: "Surat", parts: [gap] } };
  const paperIn = (language) =>
    noticePaper({ letter, name: both("../Regulator A") }, "INC-1", language);

  expect(paperIn("en").fileName).toBe("notice-regulator-a-INC-1.pdf");
  expect((await readBack(paperIn("en"))).text).toMatch(
    /^Notice How <U\+202E><U\+706B>/,
  );
  expect((await readBack(paperIn("id"))).text).toMatch(/^DRAF BELUM LENGKAP/);
  expect(noticeText(letter.id)).toBe("Surat\n\nWaktu\n[BELUM DIISI]");
});
