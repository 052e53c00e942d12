import { ENTITY_LIMITS } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { alerts } from "../src/modules/alerts/alerts.table";
import { visibleEntities } from "../src/modules/entities/entities.policy";
import { entities } from "../src/modules/entities/entities.table";
import { entitiesOfIncident } from "../src/modules/entities/incident-entities";
import { incidentEntries } from "../src/modules/incident-timeline/incident-timeline.table";
import { incidents } from "../src/modules/incidents/incidents.table";
import { addSeconds, DAY } from "../src/platform/time";
import { ok, refusalOf } from "./support/client";
import {
  newIncident,
  newSource,
  raise,
  respondingCompany,
} from "./support/incidents";
import { times } from "./support/parallel";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;

const LIST = "/incident/company/entity";
const TAB = "/incident/:role/incident-entity";
const RESPONDER = ["incident:read", "incident:respond"];

const host = (value) => ({ type: "host", value });
const valuesOf = ({ entity }) => entity.map(({ value }) => value);
const list = (client, query = {}) =>
  ok(client.get(`${LIST}/list?${new URLSearchParams(query)}`));
const find = async (client, search) =>
  (await list(client, { search })).entity[0];
const detail = (client, { _id }) => client.get(`${LIST}/detail/${_id}`);
const paste = (client, text, more = {}) =>
  client.post(`${LIST}/add`, { text, ...more });
const unlist = (client, { _id }) =>
  ok(client.post(`${LIST}/remove`, { entities: [_id] }));
const tab = (client, id, query = "") =>
  client.get(`${TAB}/list/${id}?${query}`);
const pasteInto = (client, id, text, more = {}) =>
  client.post(`${TAB}/add/${id}`, { text, ...more });
const takeOut = (client, id, rows) =>
  client.post(`${TAB}/remove/${id}`, { entities: rows.map(({ _id }) => _id) });
const changeIncident = (id, fields) =>
  ctx.db.update(incidents).set(fields).where(eq(incidents.id, id));

async function team() {
  const owner = await respondingCompany(world);
  const source = await newSource(world, owner);
  const alert = async (rule, names, incidentId = null, fields = {}) => {
    await raise(world, source, { rule, entities: names.map(host), ...fields });
    await ctx.db
      .update(alerts)
      .set({ incidentId })
      .where(and(eq(alerts.sourceId, source.id), eq(alerts.rule, rule)));
  };
  return { owner, source, alert, other: await world.member(owner, RESPONDER) };
}

test("a paste is previewed, then added once", async () => {
  const { owner } = await team();
  const text = "IOC\nhxxp://a[.]b, 192.0.2[.]7\ninvoice.pdf\n192.0.2.7:80";
  const outcome = {
    entities: [
      { type: "url", value: "http://a.b/", line: 2, is_new: true },
      { type: "ip", value: "192.0.2.7", line: 2, is_new: true },
    ],
    unread: [{ line: 3, text: "invoice.pdf" }],
    headings: [{ line: 1, text: "IOC" }],
  };
  expect(await ok(paste(owner, text, { dry_run: true }))).toEqual(outcome);
  expect((await list(owner)).count).toBe(0);

  const both = await times(2, () => ok(paste(owner, text)));
  expect(both).toContainEqual(outcome);
  expect(
    both.flatMap((one) => one.entities).filter((one) => one.is_new),
  ).toHaveLength(2);
  expect((await list(owner)).count).toBe(2);
});

test("a paste past a limit is refused whole", async () => {
  const { owner } = await team();
  const most = Array.from(
    { length: ENTITY_LIMITS.pasted },
    (_, n) => `h${n}`,
  ).join("\n");
  const type = "host";
  expect(await refusalOf(paste(owner, `${most}\nx`, { type }))).toBe(
    "422 invalid",
  );
  const long = "a".repeat(ENTITY_LIMITS.paste + 1);
  expect(await refusalOf(paste(owner, long))).toBe("422 invalid");
  expect((await list(owner)).count).toBe(0);
  await ok(paste(owner, most, { type }));
  expect((await list(owner)).count).toBe(ENTITY_LIMITS.pasted);
});

test("the list is filtered, and searched in any spelling", async () => {
  const { owner, alert } = await team();
  await alert("a", ["web-1"]);
  await ok(paste(owner, "https://a.example/X bücher.example 2001:db8::1"));

  for (const [query, values] of [
    [{ q: "type=host" }, ["web-1"]],
    [{ q: "by_hand=false" }, ["web-1"]],
    [{ search: "hxxps://a[.]exa" }, ["https://a.example/X"]],
    [{ search: "Bücher[.]example" }, ["xn--bcher-kva.example"]],
    [{ search: "2001:DB8:0:0:0:0:0:1" }, ["2001:db8::1"]],
    [{ search: "%" }, []],
  ]) {
    const found = await list(owner, query);
    expect([valuesOf(found), found.count]).toEqual([values, values.length]);
  }
});

test("pages run by when each was last seen, however many alerts the newest has", async () => {
  const { owner, source, alert } = await team();
  await alert("a", ["oldest"]);
  await ok(paste(owner, "host: listed"));
  await ok(pasteInto(owner, await newIncident(world, owner), "host: held"));
  const noise = Array.from({ length: 90 }, (_, n) => ({ rule: `r${n}` }));
  await raise(world, source, ...noise);

  const newest = ["web-1", "held", "listed", "oldest"];
  for (const [sort, values] of [
    ["-last_seen_at", newest],
    ["last_seen_at", newest.toReversed()],
  ]) {
    const pages = await times(3, (n) =>
      list(owner, { sort, limit: 3, page: n + 1 }),
    );
    expect(pages.map(valuesOf)).toEqual([values.slice(0, 3), [values[3]], []]);
  }
  expect(await find(owner, "web-1")).toMatchObject({ alert_count: 90 });
});

test("removing takes back only what was added by hand", async () => {
  const { owner, alert } = await team();
  await ok(paste(owner, "typo, later", { type: "host" }));
  await alert("a", ["later"]);
  const [later, typo] = (await list(owner)).entity;
  expect(typo.allowed_actions).toEqual(["remove"]);

  for (const one of [later, typo])
    expect(await unlist(owner, one)).toEqual({ removed: 1 });
  expect(await unlist(owner, later)).toEqual({ removed: 0 });
  expect(await list(owner)).toMatchObject({
    count: 1,
    entity: [{ value: "later", by_hand: false, allowed_actions: [] }],
  });
  expect(await refusalOf(detail(owner, typo))).toBe("404 not_found");
});

test("companies share nothing, and a reader changes nothing", async () => {
  const [{ owner }, { owner: rival }] = [await team(), await team()];
  await ok(paste(owner, "192.0.2.7"));
  const own = await find(owner, "192.0.2.7");
  expect(await refusalOf(detail(rival, own))).toBe("404 not_found");
  expect(await unlist(rival, own)).toEqual({ removed: 0 });
  expect((await ok(paste(rival, "192.0.2.7"))).entities[0].is_new).toBe(true);
  expect((await find(rival, "192.0.2.7"))._id).not.toBe(own._id);

  const reader = await world.member(owner, ["incident:read"]);
  expect((await find(reader, "192.0.2.7")).allowed_actions).toEqual([]);
  expect(await refusalOf(paste(reader, "192.0.2.8"))).toBe("403 forbidden");
});

describe("a restricted incident", () => {
  async function secret() {
    const cast = await team();
    const { owner, alert } = cast;
    const id = await newIncident(world, owner, { isRestricted: true });
    const occurredAt = addSeconds(ctx.now(), -9 * DAY);
    await alert("hidden", ["drawn", "shared"], id, { occurredAt });
    await alert("open", ["shared"]);
    await ok(pasteInto(owner, id, "host: added"));
    return { ...cast, id };
  }

  test("hides its own entities, and its part in the others", async () => {
    const { owner, other, id } = await secret();
    expect((await list(owner)).count).toBe(3);
    const seen = await list(other);
    expect(seen).toMatchObject({
      count: 1,
      entity: [{ value: "shared", alert_count: 1, incident_count: 0 }],
    });
    for (const search of ["drawn", "added"]) {
      expect((await list(other, { search })).count).toBe(0);
      const hidden = await find(owner, search);
      expect(await refusalOf(detail(other, hidden))).toBe("404 not_found");
    }
    for (const request of [tab(other, id), pasteInto(other, id, "a.example")])
      expect(await refusalOf(request)).toBe("404 not_found");

    const { entity } = await ok(detail(other, seen.entity[0]));
    expect(entity.incidents).toEqual([]);
    expect(entity.first_seen_at).toBe(entity.last_seen_at);
    expect((await ok(detail(owner, entity))).entity).toMatchObject({
      alert_count: 2,
      incidents: [{ _id: id, title: "Break-in" }],
    });
  });

  test.each(["the list", "an incident"])(
    "is not given away by pasting its values into %s",
    async (place) => {
      const { other } = await secret();
      const text = "host: drawn\nhost: added\nhost: fresh";
      const { entities: read } = await ok(
        place === "the list"
          ? paste(other, text)
          : pasteInto(other, await newIncident(world, other), text),
      );
      expect(read.map((one) => one.is_new)).toEqual([true, true, true]);

      const factsOf = async (value) => {
        const { entity } = await ok(detail(other, await find(other, value)));
        return { ...entity, _id: null, value: null };
      };
      for (const value of ["drawn", "added"])
        expect(await factsOf(value)).toEqual(await factsOf("fresh"));
      expect((await list(other)).count).toBe(4);
    },
  );
});

test("an incident holds what was added to it and what its alerts name", async () => {
  const { owner, alert } = await team();
  const id = await newIncident(world, owner);
  await alert("a", ["both", "drawn"], id);
  await alert("b", ["drawn"], id);
  await alert("elsewhere", ["drawn", "outside"]);
  await ok(pasteInto(owner, id, "added both", { type: "host" }));
  const again = await ok(pasteInto(owner, id, "host: added"));
  expect(again.entities[0].is_new).toBe(false);

  const { entity } = await ok(tab(owner, id));
  expect(entity).toMatchObject([
    { value: "added", alert_count: 0, allowed_actions: ["remove"] },
    { value: "both", alert_count: 1, allowed_actions: ["remove"] },
    { value: "drawn", alert_count: 2, allowed_actions: [] },
  ]);
  expect(await entitiesOfIncident(ctx, owner.actor, id)).toHaveLength(3);
  expect(await find(owner, "both")).toMatchObject({ incident_count: 1 });

  expect(await ok(takeOut(owner, id, entity))).toEqual({ removed: 2 });
  expect(valuesOf(await ok(tab(owner, id)))).toEqual(["both", "drawn"]);
  expect(await find(owner, "added")).toBeUndefined();
  const entries = await ctx.db
    .select()
    .from(incidentEntries)
    .where(eq(incidentEntries.incidentId, id))
    .orderBy(incidentEntries.sequence);
  expect(entries.slice(1).map((one) => one.happening)).toEqual([
    { type: "entities_added", count: 2 },
    { type: "entities_removed", count: 2 },
  ]);
});

test("a closed incident's entities stay as they are", async () => {
  const { owner } = await team();
  const id = await newIncident(world, owner);
  await ok(pasteInto(owner, id, "a.example"));
  await changeIncident(id, { phase: "closed", closedAt: ctx.now() });

  const { entity } = await ok(tab(owner, id));
  expect(entity[0].allowed_actions).toEqual([]);
  for (const request of [
    pasteInto(owner, id, "b.example"),
    takeOut(owner, id, entity),
  ])
    expect(await refusalOf(request)).toBe("409 incident_closed");
});

test("staff see an incident's entities only while called, and no more of them", async () => {
  const { owner, alert } = await team();
  const admin = await world.user("admin");
  const id = await newIncident(world, owner);
  await alert("a", ["web-1"], id);
  await alert("elsewhere", ["web-1", "outside"]);
  await ok(paste(owner, "host: web-1\nhost: listed"));
  const seenBy = ({ actor }) => ctx.db.$count(entities, visibleEntities(actor));
  expect(await refusalOf(tab(admin, id))).toBe("404 not_found");
  expect(await seenBy(admin)).toBe(0);

  await changeIncident(id, { staffCalledAt: ctx.now() });
  const { entity } = await ok(tab(admin, id));
  expect(entity).toEqual([
    {
      ...host("web-1"),
      _id: expect.any(String),
      by_hand: false,
      alert_count: 1,
      allowed_actions: [],
    },
  ]);
  expect(await refusalOf(detail(admin, entity[0]))).toBe("403 forbidden");
  const added = await ok(pasteInto(admin, id, "host: listed"));
  expect(added.entities[0].is_new).toBe(true);
  expect(await seenBy(admin)).toBe(2);
});

test("an entity is matched with its company's assets, the closest first", async () => {
  const [{ owner, other }, { owner: rival }] = [await team(), await team()];
  const stock = (client, ...names) =>
    ok(
      client.post("/asset/company/import", {
        assets: names.map((name) => ({ name, asset_type: "web" })),
      }),
    );
  await stock(owner, "*.a.test", "shop.a.test", "shop.a.test:8443");
  await stock(owner, "192.0.2.0/24", "2001:db8::/32", "WEB-1");
  await stock(rival, "b.test");

  for (const [text, names] of [
    ["https://shop.a.test/cart", ["shop.a.test", "*.a.test"]],
    ["shop.a.test", ["shop.a.test:8443", "shop.a.test", "*.a.test"]],
    ["http://shop.a.test@b.test/", []],
    ["192.0.2.7", ["192.0.2.0/24"]],
    ["http://[2001:db8::5]/", ["2001:db8::/32"]],
    ["host: web-1", ["WEB-1"]],
    ["user: web-1", []],
  ]) {
    await ok(paste(owner, text));
    const [newest] = (await list(owner)).entity;
    const { assets } = (await ok(detail(owner, newest))).entity;
    expect([text, assets.map(({ name }) => name)]).toEqual([text, names]);
    expect((await ok(detail(other, newest))).entity.assets).toBeNull();
  }
});
