import {
  addTemplate,
  CHECKLIST,
  checklistsOf,
  itemsOf,
  pentestIn,
  tryMark,
  tryNote,
  tryReplace,
} from "./support/checklists";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  complete,
  PLAN,
  plan,
  started,
  tryGrant,
  tryReplan,
} from "./support/engagements";
import { configure } from "./support/money";
import { PROGRAM, step } from "./support/programs";
import { connectAs, nextEvent } from "./support/sockets";
import { createWorld } from "./support/world";

const world = await createWorld();
const url = await world.app.listen({ host: "127.0.0.1", port: 0 });
const admin = await world.user("admin");
const finance = await world.user("finance");
await configure(await world.user("superadmin"));

const sizes = async (program) =>
  (await checklistsOf(admin, program)).map(
    ({ asset_type, counts }) => `${asset_type} ${counts.to_do}`,
  );

describe("each target gets its type's checklist", () => {
  const scopes = ["web", "api", "ios", "network"].map((asset_type) => ({
    name: `Our ${asset_type}`,
    asset_type,
  }));

  test("when a quote is accepted", async () => {
    const program = await started(await world.company(), admin, 1e6, {
      scopes,
    });
    expect(await sizes(program)).toEqual([
      "web 94",
      "api 20",
      "ios 24",
      "network 12",
    ]);
  });

  test("when a ppp is approved, and a pva gets none", async () => {
    const company = await world.company();
    await ok(tryGrant(admin, company, 20));
    const approved = async (type) =>
      step(
        admin,
        await step(company, await plan(company, { type }), "pending"),
        "open",
      );

    expect(await sizes(await approved("ppp"))).toEqual(["web 94"]);
    const { _id } = await approved("pva");
    expect((await admin.get(`${CHECKLIST}/list/${_id}`)).status).toBe(403);
  });

  test("when a later version adds it, and one that returns has its marks", async () => {
    const { program, ayu, checklist } = await pentestIn(world, {
      terms: { scopes: PLAN.scopes },
    });
    await ok(tryMark(ayu, checklist, [1], "passed"));

    await ok(tryReplan(admin, program, { scopes: [scopes[1]] }));
    expect(await sizes(program)).toEqual(["api 20"]);
    expect((await tryMark(ayu, checklist, [2], "passed")).status).toBe(404);

    await ok(
      tryReplan(admin, program, { scopes: [scopes[1], ...PLAN.scopes] }),
    );
    expect(await sizes(program)).toEqual(["api 20", "web 93"]);
    expect((await itemsOf(ayu, checklist))[0].status).toBe("passed");
  });
});

test("a program's detail gives checklists when asked, to those who may read them", async () => {
  const invited = await world.user("guardian");
  const { program, company, ayu, checklist } = await pentestIn(world, {
    invited: [invited],
  });
  await ok(tryMark(ayu, checklist, [10], "failed"));
  const read = async (client, populate = "scopes assets checklists") =>
    (
      await ok(
        client.get(`${PROGRAM}/detail/${program._id}?populate=${populate}`),
      )
    ).bugbountyprogram.checklists;

  const [{ asset_id, items }] = await read(company);
  expect(asset_id).toBe(program.scopes[0]._id);
  expect(items[9]).toMatchObject({
    grouping: "Hosting and setup",
    grouping_index: 2,
    default_id: "WSTG-CONF-01",
    name: "Exposed supporting services",
    status: "failed",
  });
  expect(items[9].objectives.split(";")).toHaveLength(2);
  expect(await read(company, "scopes assets")).toBeUndefined();

  const billing = await world.member(company, ["program:read"]);
  for (const client of [invited, finance, billing])
    expect(await read(client)).toEqual([]);
  expect((await invited.get(checklist.path)).status).toBe(403);
  expect((await tryMark(invited, checklist, [1], "passed")).status).toBe(404);
});

test("marks say who gave them, and count as progress", async () => {
  const { program, company, ayu, budi, checklist } = await pentestIn(world);
  await ok(tryMark(ayu, checklist, [1, 2, 2, 3, 4], "passed"));
  await ok(tryMark(budi, checklist, [1, 5], "passed"));
  await ok(tryMark(budi, checklist, [2], "not_applicable"));
  await ok(tryMark(budi, checklist, [3], "to_do"));

  const items = await itemsOf(company, checklist, { "accept-language": "id" });
  expect(
    items.slice(0, 5).map((item) => [item.status, item.marked_by]),
  ).toEqual([
    ["passed", "Ayu"],
    ["not_applicable", "Budi"],
    ["to_do", null],
    ["passed", "Ayu"],
    ["passed", "Budi"],
  ]);
  expect(items[0].grouping).toBe("Pengintaian");
  expect((await checklistsOf(company, program))[0].counts).toEqual({
    to_do: 90,
    passed: 3,
    failed: 0,
    not_applicable: 1,
  });
  expect(await invalidIn(tryMark(ayu, checklist, [6, 95], "failed"))).toEqual([
    "items",
  ]);
  expect((await itemsOf(ayu, checklist))[5].status).toBe("to_do");
});

test("marks and notes need an open program", async () => {
  const { program, ayu, checklist } = await pentestIn(world);
  await ok(tryMark(ayu, checklist, [1], "failed"));
  const attempts = async () => [
    await refusalOf(tryMark(ayu, checklist, [1], "passed")),
    await refusalOf(tryNote(ayu, checklist, 1, "Late")),
    await refusalOf(
      ayu.post(`${CHECKLIST}/finding/${checklist._id}`, { item: 1 }),
    ),
  ];

  await step(admin, program, "hold", { reason: "Outage" });
  expect(await attempts()).toEqual(Array(3).fill("409 not_open"));
  await step(admin, program, "open");
  await complete(admin, program);
  expect(await attempts()).toEqual(Array(3).fill("409 not_open"));
  expect((await itemsOf(ayu, checklist))[0].status).toBe("failed");
});

test("of two notes written at once, the second is told of the first", async () => {
  const { ayu, budi, checklist } = await pentestIn(world);
  const answers = await Promise.all([
    tryNote(ayu, checklist, 1, "Ayu's"),
    tryNote(budi, checklist, 1, "Budi's"),
  ]);
  const [saved] = await itemsOf(ayu, checklist);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(answers.find(({ status }) => status === 409).data).toEqual({
    note: saved.note,
  });

  await ok(tryNote(budi, checklist, 1, "<b>Both</b>\0", saved.note));
  expect((await itemsOf(ayu, checklist))[0]).toMatchObject({
    note: "<b>Both</b>␀",
    noted_by: "Budi",
    status: "to_do",
  });
});

test("the report has the marks and notes, in its language", async () => {
  const { program, company, ayu, checklist } = await pentestIn(world);
  await ok(tryMark(ayu, checklist, [2], "failed"));
  await ok(tryNote(ayu, checklist, 2, "nginx 1.14"));
  const { report } = await ok(
    company.get(`${PROGRAM}/document/${program._id}?language=id`),
  );

  expect(report.checklists[0].target.name).toBe("toko.example");
  expect(report.checklists[0].items[1]).toMatchObject({
    name: "Perangkat lunak server dan versinya",
    status: "failed",
    note: "nginx 1.14",
  });
});

test("a failed item starts a draft, and links to it for its readers", async () => {
  const { program, company, ayu, budi, checklist } = await pentestIn(world);
  const start = () =>
    ayu.post(`${CHECKLIST}/finding/${checklist._id}`, { item: 2 });
  const linked = async () => {
    const seen = [ayu, budi, company, admin].map((client) =>
      itemsOf(client, checklist),
    );
    return (await Promise.all(seen)).map((items) => items[1].findings.length);
  };
  expect(await refusalOf(start())).toBe("409 not_failed");
  await ok(tryMark(budi, checklist, [2], "failed"));
  await ok(tryNote(budi, checklist, 2, "nginx 1.14"));

  const { finding_id: first } = await ok(start());
  expect(await ok(start())).toEqual({ finding_id: first });
  expect(await linked()).toEqual([1, 0, 0, 0]);
  await ok(ayu.send("DELETE", `${PROGRAM}/report/delete/${first}`));
  expect(await linked()).toEqual([0, 0, 0, 0]);

  const { finding_id: id } = await ok(start());
  const { bugbountyprogramreport: finding } = await ok(
    ayu.post(`${PROGRAM}/report/status/${id}`, { status: "submit" }),
  );
  expect(finding).toMatchObject({
    title: "Server software and version",
    weakness: { _id: "CWE-497" },
    asset: { _id: program.scopes[0]._id },
    content: { blocks: [{ data: { text: "nginx 1.14" } }] },
  });
  expect(await linked()).toEqual([1, 0, 0, 1]);
});

test("another checklist keeps the marks that fit, and loses none unasked", async () => {
  const { program, ayu, checklist: shipped } = await pentestIn(world);
  const before = await addTemplate(admin, "Before", [
    "1 Kept",
    "2 Renamed",
    "3 Noted",
    "4 Reset",
  ]);
  const after = await addTemplate(admin, "After", ["2 Other", "1 Kept"]);
  const old = {
    _id: (await ok(tryReplace(admin, shipped, before))).checklist_id,
  };
  await ok(tryMark(ayu, old, [1, 2, 4], "passed"));
  await ok(tryMark(ayu, old, [4], "to_do"));
  await ok(tryNote(ayu, old, 3, "Half done"));

  for (const discard of [undefined, 1]) {
    const { status, data } = await tryReplace(admin, old, after, discard);
    expect([status, data]).toEqual([409, { lost: 2 }]);
  }
  await ok(tryReplace(admin, old, after, 2));
  const [fresh] = await checklistsOf(ayu, program);
  expect(await itemsOf(ayu, fresh)).toMatchObject([
    { name: "Other", status: "to_do" },
    { name: "Kept", status: "passed", marked_by: "Ayu" },
  ]);
  expect((await tryMark(ayu, old, [1], "failed")).status).toBe(404);

  await complete(admin, program);
  expect(await refusalOf(tryReplace(admin, fresh, before))).toBe("409 closed");
});

test("a change is signalled to those who watch and may read, and to no other", async () => {
  const { program, company, ayu, budi, checklist } = await pentestIn(world);
  const outsiders = [
    finance,
    await world.user("guardian"),
    await world.member(company, ["program:read"]),
  ];
  const heard = [];
  const watch = async (client) => {
    const socket = await connectAs(url, client);
    socket.on("checklist:changed", (id) => heard.push([client.id, id]));
    return socket.emit("checklist:watch", program._id);
  };
  const others = await Promise.all(outsiders.map(watch));
  const teammate = await watch(budi);
  await nextEvent(teammate, "checklist:changed");

  const changed = nextEvent(teammate, "checklist:changed");
  await ok(tryMark(ayu, checklist, [1], "passed"));
  await changed;
  // This answer takes longer to make than a signal would have.
  await Promise.all(
    others.map((socket) =>
      nextEvent(socket.emit("subscribe"), "notification:list"),
    ),
  );
  expect(heard).toEqual(Array(2).fill([budi.id, program._id]));
});
