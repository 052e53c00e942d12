import { extractImages } from "unpdf";
import { printed } from "../../test/report-pdf";
import { reportOf, typicalReport } from "../../test/reports";

const typical = typicalReport();
const file = await printed(typical);
const { pdf, pages, text, pageWith } = file;

const pageOf = (words) => pages[pageWith(words) - 1];

test("it is on Letter pages, all but the cover numbered", async () => {
  expect((await pdf.getPage(1)).view).toEqual([0, 0, 612, 792]);
  expect(pages[0]).not.toContain("Page");
  pages.slice(1).forEach((page, at) => {
    expect(page).toContain(`Page ${at + 2} of ${pages.length}`);
    expect(page).toContain("CONFIDENTIAL");
  });
});

test("the front matter names the engagement, with Jakarta's date", () => {
  expect(pages[0]).toContain("PENETRATION TEST Toko Nusa Checkout Pentest");
  expect(pages[2]).toContain("Disclaimer This report is confidential.");
  expect(pages[3]).toContain(
    "Document Control Reference PRG-4T8W2N6B1C Engagement",
  );
  expect(pages[3]).toContain(
    "Company PT Toko Nusa Classification CONFIDENTIAL Generated date 2026-09-21",
  );
  expect(pages[3]).toContain("Researchers Kadek Arya Sari Wulandari");
  expect(text).not.toContain("Version");
});

test("the summary counts no rejected finding, and no accepted risk as fixed", () => {
  expect(text).toContain("The shop is soundly built");
  expect(text).toContain("Methodology Grey box");
  expect(text).toContain("Critical 1 High 1 Medium 1 Low 1 Informational 1");
  expect(text).toContain(
    "Target Informational Low Medium High Critical Total app.tokonusa.example 1 1 1 1 0 4 api.tokonusa.example 0 0 0 0 1 1 Total 1 1 1 1 1 5",
  );
  expect(text).toContain(
    "Total Open Fixed Accepted risk Critical 1 0 1 0 High 1 1 0 0 Medium 1 0 0 1 Low 1 0 1 0",
  );
});

test("the contents, the index and the bookmarks lead to each finding's page", async () => {
  const chapters = await pdf.getOutline();
  expect(chapters.map(({ title }) => title)).toEqual([
    "Disclaimer",
    "Document Control",
    "1 Executive Summary",
    "2 Findings",
    "3 Testing Checklist",
  ]);
  const numbers = [];
  for (const [at, { title, reference }] of typical.report.findings.entries()) {
    const number = pageWith(`Vulnerability Report · ${reference}`);
    const bookmark = chapters[3].items[at];
    expect(pages[1]).toContain(`2.${at + 1} ${title} ${number} `);
    expect(pageOf("Index of Findings")).toMatch(
      new RegExp(
        `${reference} · \\S+ [A-Za-z]+ [\\d.]* ?[A-Za-z() ]+ ${number} `,
      ),
    );
    expect(bookmark.title).toBe(`2.${at + 1} ${title}`);
    expect(await pdf.getPageIndex(bookmark.dest[0])).toBe(number - 1);
    numbers.push(number);
  }
  expect(new Set(numbers).size).toBe(6);
});

test("a finding has its facts, its write-up and its retests", () => {
  expect(text).toContain(
    "Severity Critical CVSS score 9.8 Status Resolved (Fixed) Weakness Insecure Direct Object Reference Target api.tokonusa.example (API)",
  );
  expect(text).toContain("Vector CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H");
  expect(text).toContain("The endpoint /v2/orders returns order 1001");
  expect(text).toContain("Another customer GET /v2/orders/1001 404 200");
  expect(text).toContain(
    "2026-09-10 Not fixed The invoice still leaks. 2026-09-12 Fix confirmed by retest",
  );
});

test.each([
  ["0003", "Resolved (Accepted risk)"],
  ["0003", "Risk accepted, not fixed"],
  ["0004", "Fixed according to the company, not retested"],
  ["0006", "This finding was rejected."],
  ["0006", "Rejected (Duplicate)"],
])("finding %s says: %s", (number, words) => {
  expect(pageOf(`Report · RND-7K2M9Q${number}`)).toContain(words);
});

test("PNG and JPEG are embedded, and another file links to its finding", async () => {
  const sizesOn = async (words) =>
    (await extractImages(pdf, pageWith(words))).map(({ width, height }) => [
      width,
      height,
    ]);
  expect(await sizesOn("order.png")).toEqual([[1280, 720]]);
  expect(await sizesOn("till.jpg")).toEqual([[320, 480]]);

  const links = await (
    await pdf.getPage(pageWith("race.har"))
  ).getAnnotations();
  expect(links.map(({ url }) => url)).toEqual([
    "https://example.com/advisory",
    typical.report.findings[1].link,
  ]);
});

test("the checklist has each item's objectives, note and status", () => {
  expect(pages.at(-1)).toContain(
    "WSTG-ATHZ-04 Records are their owner's alone • Find where it applies • Try it as each role Note: Orders are not. FAILED",
  );
});

test("an assessment has its own title and no checklist", async () => {
  const { text } = await printed({ report: reportOf([], { type: "pva" }) });
  expect(text).toContain("VULNERABILITY ASSESSMENT");
  expect(text).not.toContain("Checklist");
});

test("a final report shows its version, here in Indonesian", async () => {
  const { pages } = await printed(
    { report: reportOf([], { language: "id" }) },
    { number: 3 },
  );
  expect(pages[0]).toMatch(/UJI PENETRASI.*Versi 3/);
  expect(pages[3]).toContain(
    "Pengendalian Dokumen Referensi PRG-4T8W2N6B1C Versi 3",
  );
  expect(pages[3]).toContain("Halaman 4 dari");
});
