import { eq } from "drizzle-orm";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { programs } from "../src/modules/programs/programs.table";
import { scans } from "../src/modules/scans/scans.table";
import { vulnerabilities } from "../src/modules/vulnerabilities/vulnerabilities.table";
import { DAY, jakartaDayOf } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import { plan, tryGrant } from "./support/engagements";
import { readProgram, step } from "./support/programs";
import {
  coverage,
  newProject,
  observe,
  result,
  scanningCompany,
} from "./support/scans";
import { createWorld } from "./support/world";

const PROJECT = "/scan/:role/project";
const NONE = { informational: 0, low: 0, medium: 0, high: 0, critical: 0 };

const world = await createWorld();
const { db } = world.ctx;
const owner = await scanningCompany(world);
const rival = await scanningCompany(world, "PT Saingan");
const admin = await world.user("admin");

const one = async (request) => (await ok(request)).project;
const read = (id, client = owner) => one(client.get(`${PROJECT}/detail/${id}`));
const remove = (id, client = owner) =>
  client.send("DELETE", `${PROJECT}/delete/${id}`);
const assetsOf = async (id) =>
  (await ok(owner.get(`${PROJECT}/asset/list/${id}`))).asset.map(
    ({ name }) => name,
  );
const newAsset = async (client, name) =>
  (await ok(client.post("/asset/company/create", { name, asset_type: "web" })))
    .asset._id;

test("a project needs only a name, which another may share", async () => {
  const create = (name) => owner.post(`${PROJECT}/create`, { name });
  expect(await one(create(" Twin "))).toMatchObject({
    name: "Twin",
    description: "",
    due_days: { critical: 7, high: 30, medium: 60, low: 90 },
    open: NONE,
    last_scan: null,
  });
  await ok(create("Twin"));
  expect(await invalidIn(create(" "))).toEqual(["name"]);

  const list = `${PROJECT}/list?search=twin`;
  expect((await ok(owner.get(list))).count).toBe(2);
  expect((await ok(rival.get(list))).count).toBe(0);
});

test("a change keeps what it leaves out, and takes only whole days", async () => {
  const id = await newProject(world, owner);
  const update = (body, client = owner) =>
    client.put(`${PROJECT}/update/${id}`, body);
  await ok(update({ description: "Tills" }));
  await ok(update({}));
  expect(await one(update({ name: "Store" }))).toMatchObject({
    name: "Store",
    description: "Tills",
  });
  const due_days = { critical: 0, high: 1.5, medium: 731, low: 730 };
  expect((await invalidIn(update({ due_days }))).sort()).toEqual([
    "due_days.critical",
    "due_days.high",
    "due_days.medium",
  ]);
  expect(await refusalOf(update({ name: "Ours" }, rival))).toBe(
    "404 not_found",
  );
});

test("it counts what is open, and what is overdue by its own days", async () => {
  const id = await newProject(world, owner);
  const stays = ["critical", "high", "informational"].map((severity) =>
    result({ rule: severity, severity }),
  );
  await observe(world, owner, id, [...stays, result({ severity: "critical" })]);
  const scan = await observe(world, owner, id, [...stays, coverage()]);
  await observe(world, owner, id, [coverage()], { isDryRun: true });

  world.wait(7 * DAY - 60);
  expect(await read(id)).toMatchObject({
    open: { ...NONE, critical: 1, high: 1, informational: 1 },
    overdue: 0,
    last_scan: { _id: scan._id, status: "done" },
    under_way: 0,
  });
  world.wait(120);
  expect((await read(id)).overdue).toBe(1);
  const due_days = { critical: 1, high: 1, medium: 1, low: 1 };
  const changed = await one(owner.put(`${PROJECT}/update/${id}`, { due_days }));
  expect(changed.overdue).toBe(2);
});

test("the trend carries each day forward, from before its span too", async () => {
  const company = await scanningCompany(world);
  const id = await newProject(world, company);
  await observe(world, company, id, [result(), result({ rule: "other" })]);
  world.wait(40 * DAY);
  const later = await world.signedIn(company.id);
  await observe(world, later, id, [result(), coverage()]);
  world.wait(2 * DAY);

  const trend = (days, client = later) =>
    client.get(`${PROJECT}/trend/${id}?days=${days}`);
  const month = (await ok(trend(30))).trend;
  expect(month.at(-1).day).toBe(jakartaDayOf(world.ctx.now()));
  const mediums = (days) => days.map(({ open }) => open.medium).join("");
  expect(mediums(month)).toBe("2".repeat(27) + "111");
  expect(mediums((await ok(trend(90))).trend)).toBe(
    "0".repeat(47) + "2".repeat(40) + "111",
  );
  expect(await refusalOf(trend(31))).toBe("400 malformed");
  world.wait(-42 * DAY);
  expect(await refusalOf(trend(30, rival))).toBe("404 not_found");
});

describe("assets", () => {
  const change = (verb, id, assets, client = owner) =>
    client.post(`${PROJECT}/asset/${verb}/${id}`, { assets });

  test("come from the company's own inventory, all or none, and leave with it", async () => {
    const id = await newProject(world, owner);
    const [a, b] = [
      await newAsset(owner, "a.test"),
      await newAsset(owner, "b.test"),
    ];
    const theirs = await newAsset(rival, "c.test");
    expect(await invalidIn(change("add", id, [a, theirs]))).toEqual(["assets"]);
    expect(await assetsOf(id)).toEqual([]);

    await ok(change("add", id, [a]));
    await ok(change("add", id, [a, b, b]));
    expect(await assetsOf(id)).toEqual(["a.test", "b.test"]);
    await ok(change("remove", id, [a]));
    expect(await assetsOf(id)).toEqual(["b.test"]);
    await ok(owner.send("DELETE", `/asset/company/delete/${b}`));
    expect(await assetsOf(id)).toEqual([]);
  });

  test("are closed to a member who may not see the inventory", async () => {
    const id = await newProject(world, owner);
    const asset = await newAsset(owner, "d.test");
    const member = await world.member(owner, ["scan:*"]);
    for (const request of [
      member.get(`${PROJECT}/asset/list/${id}`),
      change("add", id, [asset], member),
      change("remove", id, [asset], member),
    ])
      expect(await refusalOf(request)).toBe("403 forbidden");
  });
});

describe("deleting", () => {
  const upload = async (id) =>
    (await ok(owner.sendFile(`${PROJECT}/import/${id}`, "[]"))).scan._id;

  test("takes the scans, the vulnerabilities and a file that waits", async () => {
    const id = await newProject(world, owner);
    await observe(world, owner, id, [result()]);
    const scanId = await upload(id);
    const files = () => readdir(join(world.ctx.config.dataDir, "files"));
    expect(await files()).toEqual([`${scanId}.upload`]);
    expect((await read(id)).under_way).toBe(1);

    expect(await refusalOf(remove(id, rival))).toBe("404 not_found");
    expect(await refusalOf(remove(id, admin))).toBe("403 forbidden");
    await ok(remove(id));
    expect(await world.runJobs()).toEqual([]);
    expect(await files()).toEqual([]);
    for (const table of [scans, vulnerabilities])
      expect(await db.$count(table, eq(table.projectId, id))).toBe(0);
    expect(await refusalOf(remove(id))).toBe("404 not_found");
  });

  test("is refused while an import runs, until that is cancelled", async () => {
    const id = await newProject(world, owner);
    const scanId = await upload(id);
    await db
      .update(scans)
      .set({ status: "running" })
      .where(eq(scans.id, scanId));
    expect(await refusalOf(remove(id))).toBe("409 scan_running");
    await ok(owner.post(`/scan/company/scan/cancel/${scanId}`));
    await ok(remove(id));
  });
});

describe("a vulnerability assessment", () => {
  const assessment = (fields = {}) =>
    world.program(owner, {
      type: "pva",
      isPrivate: true,
      budget: 0,
      ...fields,
    });
  const open = (client, { _id }) =>
    client.post(`/scan/:role/program/project/${_id}`);

  test("gets one project, with its name and scope, however many ask at once", async () => {
    const program = await assessment();
    const made = await Promise.all(
      [owner, admin, owner, admin].map((client) => one(open(client, program))),
    );
    expect(new Set(made.map(({ _id }) => _id)).size).toBe(1);
    const [{ _id }] = made;
    expect(
      await one(owner.get(`${PROJECT}/list?q=program=${program._id}`)),
    ).toMatchObject([{ _id, name: program.name, program: program._id }]);
    expect(await assetsOf(_id)).toEqual(["toko.example"]);
    expect(await refusalOf(open(rival, program))).toBe("404 not_found");
    expect(await refusalOf(remove(_id))).toBe("403 forbidden");
    await ok(remove(_id, admin));
  });

  test("gets none as a draft or once cancelled, and nor does another type", async () => {
    const cancelled = await assessment();
    await db
      .update(programs)
      .set({ status: "close", isCancelled: true })
      .where(eq(programs.id, cancelled._id));
    const draft = await plan(owner, { type: "pva" });
    for (const program of [draft, cancelled, await assessment({ type: "cpp" })])
      expect(await refusalOf(open(admin, program))).toBe("403 forbidden");
  });

  test("that is deleted leaves its project to the company", async () => {
    await ok(tryGrant(admin, owner, 10));
    const program = await step(
      owner,
      await plan(owner, { type: "pva" }),
      "pending",
    );
    const { _id } = await one(open(owner, program));
    await step(owner, program, "draft");
    await ok(
      owner.send("DELETE", `/bugbounty/company/program/delete/${program._id}`),
    );
    expect((await read(_id)).program).toBeNull();
  });

  test("shows its scans to admins and to members who may read scans", async () => {
    const guardian = await world.user("guardian");
    const program = await assessment({ members: [guardian] });
    const actionsOf = async (client) =>
      (await readProgram(await client, program)).allowed_actions.filter(
        (name) => name.endsWith("_scans"),
      );
    expect(await actionsOf(admin)).toEqual(["read_scans", "run_scans"]);
    expect(
      await actionsOf(world.member(owner, ["program:read", "scan:read"])),
    ).toEqual(["read_scans"]);
    for (const client of [
      guardian,
      world.user("finance"),
      world.member(owner, ["program:read"]),
    ])
      expect(await actionsOf(client)).toEqual([]);
  });
});
