import {
  loadPictures,
  PICTURE_BYTES,
} from "../src/modules/reports/report-pictures";
import { ok, refusalOf } from "./support/client";
import {
  attaching,
  castOf,
  comment,
  findingAt,
  move,
  VECTORS,
} from "./support/findings";
import { PROGRAM } from "./support/programs";
import { createWorld } from "./support/world";

const world = await createWorld({
  RONDA_RATE_LIMIT: "off",
  RONDA_COMPANY_URL: "https://company.ronda.example",
});
const guardian = await world.user("guardian", { fullName: "Sari Penguji" });
const cast = {
  ...(await castOf(world, {
    type: "cpp",
    isPrivate: true,
    members: [guardian],
  })),
  guardian,
};
const { company, admin, program } = cast;

const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
  "base64",
);
const { data: picture } = await ok(guardian.upload(PIXEL, "proof.png"));
const at = (status, score, more = {}) =>
  findingAt(status, cast, {
    title: status,
    cvss_string: VECTORS[score],
    ...more,
  });
const hidden = await at("review", 9.8);
await move(guardian, await at("submit", 9.8), "reject");
await at("reject", 9.8);
await at("validate", 3.7);
const retested = await at("retest", 7.5, { impact: attaching(picture) });
await move(guardian, retested, "patch", { note: "Still open on v1" });
await move(company, retested, "retest");
await move(guardian, retested, "resolve");
await ok(comment(admin, retested, "Between us", { internal: true }));

const ask = (client, query = "") =>
  client.get(`${PROGRAM}/document/${program._id}?${query}`);
const titlesIn = ({ report }) => report.findings.map(({ title }) => title);

test.each([
  ["the company", company],
  ["an admin", admin],
])(
  "%s gets what the company may read, and the rejected are not counted",
  async (_, client) => {
    const answer = await ok(ask(client));
    expect(titlesIn(answer)).toEqual(["retest", "validate", "reject"]);
    expect(answer.report.targets).toMatchObject([
      { name: "toko.example", low: 1, medium: 0, high: 1, critical: 0 },
    ]);
    expect(answer.report.researchers).toEqual(["Sari Penguji"]);
    expect(answer.report.findings[0].link).toContain(
      "https://company.ronda.example/dc/",
    );
    expect(answer.report.findings[0].retests).toMatchObject([
      { result: "not_fixed", note: "Still open on v1", by_company: false },
      { result: "confirm_fixed" },
    ]);
    expect(JSON.stringify(answer)).not.toContain("Between us");
  },
);

test("the rejected can be left out, and one finding taken alone", async () => {
  expect(titlesIn(await ok(ask(company, "rejected=omit")))).toEqual([
    "retest",
    "validate",
  ]);
  expect(titlesIn(await ok(ask(company, `finding=${retested._id}`)))).toEqual([
    "retest",
  ]);
  expect(await refusalOf(ask(admin, `finding=${hidden._id}`))).toBe(
    "404 not_found",
  );
});

test("each picture comes with a URL that fetches it", async () => {
  const { pictures } = await ok(ask(company));
  expect(Object.keys(pictures)).toEqual([picture.url]);
  expect(
    (await world.visitor.get(pictures[picture.url].replace("/api", ""))).bytes,
  ).toEqual(PIXEL);
});

test("a validated finding's PNG gets a print copy, and stays itself as evidence", async () => {
  const other = await world.program(company, {
    type: "pva",
    isPrivate: true,
    members: [guardian],
  });
  const png = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
    "base64",
  );
  const { data: file } = await ok(guardian.upload(png, "alpha.png"));
  await findingAt(
    "validate",
    { ...cast, program: other },
    { impact: attaching(file) },
  );
  const exported = () => ok(company.get(`${PROGRAM}/document/${other._id}`));
  const fetched = async (url) =>
    (await world.visitor.get(url.replace("/api", ""))).bytes;
  expect((await exported()).print_copies).toEqual([]);

  expect(await world.runJobs()).toEqual([]);
  const { pictures, print_copies } = await exported();
  const COLOR_TYPE_AT = 25;
  expect(print_copies).toEqual([file.url]);
  expect([
    png[COLOR_TYPE_AT],
    (await fetched(pictures[file.url]))[COLOR_TYPE_AT],
  ]).toEqual([6, 2]);
  expect(
    await fetched(
      (await ok(company.post("/file/get-signed", { url: file.url }))).data,
    ),
  ).toEqual(png);
});

test("a picture that is too large, or lost, is not loaded", async () => {
  const { data: large } = await ok(
    guardian.upload(
      Buffer.concat([PIXEL, Buffer.alloc(PICTURE_BYTES.each)]),
      "large.png",
    ),
  );
  await at("validate", 0, { impact: attaching(large) });
  const { report, pictures } = await ok(ask(company));
  expect(Object.keys(pictures)).toEqual([picture.url]);
  expect((await loadPictures(world.ctx, report)).size).toBe(1);
  await world.ctx.storage.remove(picture._id);
  expect((await loadPictures(world.ctx, report)).size).toBe(0);
});

test("a bounty program has no report", async () => {
  const { _id } = await world.program(company);
  expect(await refusalOf(company.get(`${PROGRAM}/document/${_id}`))).toBe(
    "403 forbidden",
  );
});
