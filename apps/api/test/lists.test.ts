import { FINDING_STATUSES } from "@ronda/domain";
import { DAY } from "../src/platform/time";
import { ok } from "./support/client";
import { castOf, findingAt, REPORT, VECTORS } from "./support/findings";
import { createWorld } from "./support/world";

const world = await createWorld();
const cast = await castOf(world);
const { guardian, company, admin, program } = cast;

const made = {};
for (const status of FINDING_STATUSES) {
  const fields =
    status === "patch" ? { title: "100% off_", cvss_string: VECTORS[9.8] } : {};
  made[status] = await findingAt(status, cast, fields);
  world.wait(DAY);
}

const list = (client, query = "") => ok(client.get(`${REPORT}/list?${query}`));
const statuses = async (client, query) =>
  (await list(client, `sort=status&${query}`)).bugbountyprogramreport.map(
    ({ status }) => status,
  );

test("each audience lists what it may see", async () => {
  expect(await statuses(guardian)).toEqual(FINDING_STATUSES);
  expect(await statuses(admin)).toEqual(FINDING_STATUSES.slice(1));
  expect(await statuses(company)).toEqual(FINDING_STATUSES.slice(3));
});

test.each([
  ["q=status=patch|done", ["patch", "resolve"]],
  ["q=severity=critical", ["patch"]],
  ["q=resolution=fixed,program_type=bbp", ["resolve"]],
  ["q=program_type=vdp", []],
  ["q=waiting=true", ["draft", "retest"]],
  [`q=submitted_from=${made.resolve.submitted_at}`, ["resolve", "reject"]],
  [`q=submitted_to=${made.submit.submitted_at}`, ["submit"]],
  [
    `populate=program scope asset&q=program=${program._id},source=BugbountyProgram,status=review`,
    ["review"],
  ],
  ["search=%25", ["patch"]],
  ["search=OFF_", ["patch"]],
  ["search=%5C", []],
  [`search=${made.review.reference.toLowerCase()}`, ["review"]],
])("%s", async (query, expected) => {
  expect(await statuses(guardian, query)).toEqual(expected);
  expect((await ok(guardian.get(`${REPORT}/count?${query}`))).total).toBe(
    expected.length,
  );
});

test("counts agree with the lists that they stand for", async () => {
  for (const client of [guardian, company, admin]) {
    const counts = await ok(client.get(`${REPORT}/count`));
    expect(counts.waiting).toBe((await list(client, "q=waiting=true")).count);
    for (const [status, count] of Object.entries(counts.by_status)) {
      expect(count).toBe((await list(client, `q=status=${status}`)).count);
    }
  }
  expect(await statuses(company, "q=waiting=true")).toEqual([
    "validate",
    "validate-success",
    "patch",
  ]);
  expect(await statuses(admin, "q=waiting=true")).toEqual(["submit", "review"]);
});

test("pages hold every row once, even among equal values", async () => {
  const pages = [];
  for (const page of [1, 2, 3, 4])
    pages.push(await list(guardian, `sort=-cvss_score&limit=4&page=${page}`));
  const rows = pages.flatMap((page) => page.bugbountyprogramreport);
  expect(pages[2]).toMatchObject({ count: 9, page: 3, totalPage: 3 });
  expect(rows[0].cvss_score).toBe(9.8);
  expect(new Set(rows.map(({ _id }) => _id)).size).toBe(9);
  expect(await list(guardian, "sort=-cvss_score&limit=4&offset=4")).toEqual(
    pages[1],
  );
});

test.each([
  ["q=colour=red", "colour"],
  ["q=constructor=x", "constructor"],
  ["q=status=open", "open"],
  ["q=program=1' or 1=1", "program"],
  ["q=submitted_from=0000-01-01T00:00:00Z", "submitted_from"],
  ["sort=-password", "password"],
  ["limit=101", "limit"],
  ["page=0", "page"],
  ["q=a&q=b", "q"],
])("%s is a 400 that names %s", async (query, name) => {
  const { status, body } = await guardian.get(`${REPORT}/list?${query}`);
  expect(status).toBe(400);
  expect(body.message).toContain(name);
});

test("the summary counts validated findings by asset and severity", async () => {
  for (const client of [company, await world.user("finance")]) {
    expect(
      await ok(
        client.post(`${REPORT}/summary`, {
          type: "asset-severity",
          program: program._id,
        }),
      ),
    ).toMatchObject({
      summary: [
        {
          _id: { name: "toko.example" },
          low: 0,
          medium: 0,
          high: 4,
          critical: 1,
          total: 5,
        },
      ],
    });
  }
});

test("a company's Reports Received leaves out what staff have not shared", async () => {
  const received = async (client) =>
    (await ok(client.get(`/bugbounty/:role/program/detail/${program._id}`)))
      .bugbountyprogram.summary.total_report;
  expect([await received(admin), await received(company)]).toEqual([8, 6]);
});
