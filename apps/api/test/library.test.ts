import { richTextOf } from "@ronda/domain";
import { installLibrary } from "../src/modules/library/install-library";
import {
  installedWriteUps,
  writeUps,
} from "../src/modules/library/library.table";
import { invalidIn, ok, refusalOf } from "./support/client";
import { attaching } from "./support/findings";
import { createWorld } from "./support/world";

const LIBRARY = "/bugbounty/:role/library";

const world = await createWorld();
const admin = await world.user("admin");
const guardian = await world.user("guardian");

const WRITE_UP = {
  category: "web",
  weakness: "cwe-1021",
  cvss_string: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N",
  texts: {
    en: { title: "Page can be framed", content: "<iframe>\0" },
    id: { title: "Halaman dapat dibingkai", content: "Bingkai" },
  },
};

const listed = async (query = "", headers?) =>
  (await ok(guardian.get(`${LIBRARY}/list?limit=100&${query}`, headers)))
    .writeup;
const titles = async (...args) => (await listed(...args)).map((w) => w.title);
const create = (client, fields = {}) =>
  client.post(`${LIBRARY}/create`, { ...WRITE_UP, ...fields });
const update = ({ _id }, fields = {}) =>
  admin.put(`${LIBRARY}/update/${_id}`, { ...WRITE_UP, ...fields });
const remove = ({ _id }) => admin.send("DELETE", `${LIBRARY}/delete/${_id}`);

beforeEach(async () => {
  await world.ctx.db.delete(writeUps);
  await world.ctx.db.delete(installedWriteUps);
  await Promise.all([1, 2, 3].map(() => installLibrary(world.ctx)));
});

test("servers that start together install the library once", async () => {
  expect(await listed()).toHaveLength(25);
});

test("a later start undoes no edit and brings nothing back", async () => {
  const [edited, ...others] = await listed();
  await ok(update(edited));
  for (const writeUp of others) await ok(remove(writeUp));
  await installLibrary(world.ctx);
  expect(await titles()).toEqual(["Page can be framed"]);

  await ok(remove(edited));
  await installLibrary(world.ctx);
  expect(await titles()).toEqual([]);
});

test.each([
  ["search=sqli", ["SQL injection"]],
  ["search=cwe-918", ["Server-side request forgery (SSRF)"]],
  ["search=xss tersimpan", ["Stored cross-site scripting (XSS)"]],
  [
    "search=tls&q=category=mobile",
    ["Mobile app accepts untrusted TLS certificates"],
  ],
  ["search=%25", []],
])("%s finds %j", async (query, found) => {
  expect(await titles(query)).toEqual(found);
});

test("titles are in the reader's language", async () => {
  const indonesian = { "accept-language": "id" };
  expect(await titles("search=sqli", indonesian)).toEqual(["Injeksi SQL"]);
});

test("what an admin saves, a guardian reads exactly, with the server's score", async () => {
  const { _id } = (await ok(create(admin, { cvss_score: 10 }))).writeup;
  const { writeup } = await ok(guardian.get(`${LIBRARY}/detail/${_id}`));
  expect(writeup).toMatchObject({
    weakness: "CWE-1021",
    cvss_score: 4.3,
    severity: "medium",
    texts: { en: { content: richTextOf("<iframe>\0") } },
  });
});

test("an edit over someone else's, or of what was deleted, is refused", async () => {
  const [writeUp] = await listed();
  await ok(update(writeUp, { revision: 1 }));
  expect(await refusalOf(update(writeUp, { revision: 1 }))).toBe("409 stale");
  await ok(remove(writeUp));
  expect(await refusalOf(update(writeUp))).toBe("404 not_found");
  expect(await refusalOf(remove(writeUp))).toBe("404 not_found");
});

test("a write-up needs both languages and a whole vector, and holds no file", async () => {
  const { data: file } = await ok(admin.upload("bytes"));
  const texts = {
    en: { ...WRITE_UP.texts.en, impact: attaching(file) },
    id: { title: " ", content: "" },
  };
  const answer = create(admin, { texts, cvss_string: "CVSS:3.1/AV:N" });
  expect(await invalidIn(answer)).toEqual([
    "cvss_string",
    "texts.en.impact",
    "texts.id.title",
    "texts.id.content",
  ]);
});

test("only admins change the library", async () => {
  for (const client of [guardian, await world.user("finance")]) {
    const answer = client.post("/bugbounty/internal/library/create", WRITE_UP);
    expect(await refusalOf(answer)).toBe("403 forbidden");
  }
});
