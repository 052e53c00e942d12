import { MAX_EXPORTED_ROWS } from "@ronda/contract";
import { getTableColumns, sql } from "drizzle-orm";
import { findings } from "../src/modules/findings/findings.table";
import { ok, refusalOf } from "./support/client";
import { castOf, findingAt, REPORT, VECTORS } from "./support/findings";
import { readCsv, readXlsx } from "./support/spreadsheets";
import { createWorld } from "./support/world";

const world = await createWorld();
const cast = await castOf(world);
const { guardian, company, admin } = cast;

await findingAt("draft", cast, { title: "A draft" });
await findingAt("submit", cast, { title: "B in triage" });
await findingAt("reject", cast, { title: "C spam", cvss_string: VECTORS[3.7] });
const paid = await findingAt("patch", cast, { title: "=D paid" });

const download = (client, query = "", language = "en") =>
  client.get(`${REPORT}/export?${query}`, { "accept-language": language });

const recordsOf = ([headers, ...rows]) =>
  rows.map((row) =>
    Object.fromEntries(headers.map((name, index) => [name, row[index]])),
  );

const exported = async (client, query?, language?) =>
  recordsOf(readCsv((await download(client, query, language)).bytes, language));

test.each([
  ["guardian", "sort=title", 4],
  ["admin", "sort=-cvss_score", 3],
  ["company", "", 2],
  ["admin", "q=status=submit|reject&sort=-title", 2],
  ["admin", "search=spam", 1],
  ["company", "search=triage", 0],
])("the %s's export of ?%s is their list, of %d", async (who, query, count) => {
  const list = await ok(cast[who].get(`${REPORT}/list?${query}`));
  const rows = await exported(cast[who], query);

  expect(rows).toHaveLength(count);
  expect(rows.map((row) => row.Reference)).toEqual(
    list.bugbountyprogramreport.map(({ reference }) => reference),
  );
});

test("a workbook takes an empty text, such as an untitled draft's", async () => {
  const writer = await world.user("guardian");
  await findingAt("draft", { ...cast, guardian: writer }, { title: "" });
  expect(readXlsx((await download(writer, "format=xlsx")).bytes)).toHaveLength(
    2,
  );
});

test("a workbook holds the caller's language, and real numbers", async () => {
  const { headers, bytes } = await download(
    company,
    "format=xlsx&search=paid",
    "id",
  );
  const [row] = recordsOf(
    readXlsx(bytes).map((cells) => cells.map((cell) => cell.v)),
  );

  expect(headers["content-disposition"]).toBe(
    'attachment; filename="ronda-findings.xlsx"',
  );
  expect(row).toMatchObject({
    Referensi: paid.reference,
    Judul: "=D paid",
    Aset: "toko.example",
    "Tingkat keparahan": "Tinggi",
    "Skor CVSS": 7.5,
    Status: "Dalam Perbaikan",
    "Total imbalan (Rp)": 1_875_000,
    "Total poin": 18.75,
    "Dikirim (WIB)": expect.any(Number),
  });
});

test("the assignee is shown to their own side alone", async () => {
  await ok(admin.post(`${REPORT}/assign/${paid._id}`, { assignee: admin.id }));
  const rowOf = async (client) => (await exported(client, "search=paid"))[0];

  expect(await rowOf(admin)).toMatchObject({
    Title: "'=D paid",
    Assignee: "A admin",
  });
  expect((await rowOf(company)).Assignee).toBe("");
  expect(await rowOf(guardian)).not.toHaveProperty("Assignee");
});

test("an export is in the audit log", async () => {
  await download(company, "format=xlsx");
  const { entry } = await ok(company.get("/audit/:role/entry/list"));

  expect(entry[0]).toMatchObject({
    title: "Findings exported",
    actor: { _id: company.id },
    facts: [
      { label: "Format", value: "xlsx" },
      { label: "Rows", value: "2" },
    ],
  });
});

describe("a long list", () => {
  /** Copies of a finding, each with a title that sorts by its number. */
  function multiply({ _id }, from, to) {
    const own = {
      id: sql`gen_random_uuid()`,
      reference: sql`'RND-' || n`,
      title: sql`'Copy ' || lpad(n::text, 5, '0')`,
    };
    const columns = Object.entries(getTableColumns(findings)).filter(
      ([, column]) => !column.generated && !column.generatedIdentity,
    );
    const nameOf = ([key]) =>
      sql.identifier(
        key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      );
    return world.ctx.db.execute(sql`
      insert into findings (${sql.join(columns.map(nameOf), sql`, `)})
      select ${sql.join(
        columns.map((column) => own[column[0]] ?? nameOf(column)),
        sql`, `,
      )}
      from findings, generate_series(${from}::int, ${to}::int) n where id = ${_id}`);
  }

  test("is exported whole and in order, up to the limit", async () => {
    const other = await castOf(world);
    const first = await findingAt("submit", other, { title: "Copy 00000" });
    await multiply(first, 1, 1200);

    const query = `q=program=${other.program._id}&sort=-title`;
    const rows = await exported(admin, query);
    expect(rows.map((row) => Number(row.Title.slice(5)))).toEqual(
      Array.from({ length: 1201 }, (_, index) => 1200 - index),
    );

    await multiply(first, 1201, MAX_EXPORTED_ROWS);
    expect(await refusalOf(download(admin, query))).toBe("413 too_large");
  });
});
