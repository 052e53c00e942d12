import { MAX_LISTED_ALERTS } from "@ronda/contract";
import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { alerts } from "../src/modules/alerts/alerts.table";
import { incidentEntries } from "../src/modules/incident-timeline/incident-timeline.table";
import { changingIncident } from "../src/modules/incidents/incident-records";
import { incidents } from "../src/modules/incidents/incidents.table";
import { insertMany } from "../src/platform/database/bulk";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  newIncident,
  newSource,
  raise,
  respondingCompany,
} from "./support/incidents";
import { tally, times } from "./support/parallel";
import { connectAs, nextEvent } from "./support/sockets";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const url = await world.app.listen({ host: "127.0.0.1", port: 0 });
const admin = await world.user("admin");

const list = (client, query = {}) =>
  ok(client.get(`/incident/:role/alert/list?${new URLSearchParams(query)}`));
const rulesIn = async (client, query?) =>
  (await list(client, query)).alert.map(({ rule }) => rule);
const tryDetail = (client, id) =>
  client.get(`/incident/:role/alert/detail/${id}`);
const detail = async (client, id) => (await ok(tryDetail(client, id))).alert;
const tryTo = (client, action, alert, more = {}) =>
  client.post(`/incident/company/alert/${action}`, { alert, ...more });
const setIncident = (id, fields) =>
  ctx.db.update(incidents).set(fields).where(eq(incidents.id, id));
const at = (hour) => new Date(Date.UTC(2026, 0, 1, hour));
const NEW_INCIDENT = { title: "Break-in", severity: "high" };

/** A company with one alert for each of the rules `a`, `b` and `c`. */
async function withAlerts() {
  const owner = await respondingCompany(world);
  const source = await newSource(world, owner);
  await raise(world, source, ...["a", "b", "c"].map((rule) => ({ rule })));
  const { alert } = await list(owner, { sort: "last_seen_at" });
  return { owner, source, ids: alert.map(({ _id }) => _id) };
}

describe("the list", () => {
  let owner, ids, later;

  beforeAll(async () => {
    owner = await respondingCompany(world);
    const [siem, edge] = [
      await newSource(world, owner),
      await newSource(world, owner, "Edge"),
    ];
    await raise(
      world,
      siem,
      { rule: "r-ssh", occurredAt: at(0) },
      { rule: "r-ssh", occurredAt: at(3) },
      {
        rule: "r-disk",
        title: "Disk 100% full",
        severity: "low",
        category: "other",
        occurredAt: at(2),
      },
    );
    later = ctx.now().toISOString();
    await raise(world, edge, {
      rule: "r-beacon",
      title: "Beacon",
      severity: "critical",
      category: "malware",
      occurredAt: at(1),
      entities: [
        { type: "domain", value: "bad.example" },
        { type: "host", value: "web-1" },
      ],
    });
    const [ssh, disk, beacon] = (await list(owner)).alert;
    const incident = await newIncident(world, owner);
    await ok(tryTo(owner, "merge", [disk._id], { incident }));
    ids = {
      edge: edge.id,
      incident,
      host: ssh.subject._id,
      domain: beacon.subject._id,
    };
  });

  test("filters", async () => {
    const expected = {
      "status=new": ["r-ssh", "r-beacon"],
      "status=dismissed": [],
      "severity=low|critical": ["r-disk", "r-beacon"],
      "category=malware": ["r-beacon"],
      [`source=${ids.edge}`]: ["r-beacon"],
      [`incident=${ids.incident}`]: ["r-disk"],
      [`entity=${ids.domain}`]: ["r-beacon"],
      [`entity=${ids.host}|${ids.domain}`]: ["r-ssh", "r-disk", "r-beacon"],
      [`seen_from=${at(2).toISOString()}`]: ["r-ssh", "r-disk"],
      [`seen_to=${at(2).toISOString()}`]: ["r-disk", "r-beacon"],
      [`arrived_from=${later}`]: ["r-beacon"],
      [`arrived_to=${later},status=new`]: ["r-ssh"],
    };
    for (const [q, rules] of Object.entries(expected))
      expect([q, await rulesIn(owner, { q })]).toEqual([q, rules]);
  });

  test.each([
    ["AILED SIGN", ["r-ssh"]],
    ["r-disk", ["r-disk"]],
    ["web-1", ["r-ssh", "r-disk"]],
    ["bad[.]example", ["r-beacon"]],
    ["00%", ["r-disk"]],
    ["d_sk", []],
    ["be", ["r-beacon"]],
    ["ea", []],
  ])("a search for %s", async (search, rules) => {
    expect(await rulesIn(owner, { search })).toEqual(rules);
  });

  test.each([
    ["last_seen_at", "r-beacon"],
    ["-created_at", "r-beacon"],
    ["-severity", "r-beacon"],
    ["severity", "r-disk"],
    ["-count", "r-ssh"],
  ])("sorted by %s", async (sort, first) => {
    expect(await rulesIn(owner, { sort, limit: 1 })).toEqual([first]);
  });

  test("pages keep the count", async () => {
    const facts = { count: 3, totalPage: 2, is_capped: false };
    expect(await list(owner, { limit: 2, page: 2 })).toMatchObject({
      ...facts,
      alert: [{ rule: "r-beacon" }],
    });
    expect(await list(owner, { limit: 2, page: 3 })).toMatchObject({
      ...facts,
      alert: [],
    });
  });

  test("the count is exact up to its cap, and the order right past it", async () => {
    const { owner, ids } = await withAlerts();
    const [first] = await ctx.db
      .select()
      .from(alerts)
      .where(eq(alerts.id, ids[0]));
    delete first.severityRank;
    const copies = Array.from({ length: MAX_LISTED_ALERTS }, (_, index) => ({
      ...first,
      id: randomUUID(),
      category: "malware",
      count: index + 2,
    }));
    await insertMany(ctx.db, alerts, copies);

    const facts = { count: MAX_LISTED_ALERTS, is_capped: true };
    const top = { sort: "-count", limit: 1 };
    const alert = [{ count: MAX_LISTED_ALERTS + 1 }];
    expect(await list(owner, top)).toMatchObject({ ...facts, alert });
    expect(await list(owner, { ...top, q: "category=malware" })).toMatchObject({
      ...facts,
      is_capped: false,
      alert,
    });
    expect(
      await list(owner, { sort: "-count", offset: MAX_LISTED_ALERTS - 1 }),
    ).toMatchObject({ alert: [{ count: 2 }] });
  });
});

test("an alert has its entities, and its events as they were sent", async () => {
  const owner = await respondingCompany(world);
  const original = { log: "<script>\u0000\ud800", nested: [1, null] };
  const entities = [
    { type: "user", value: "root" },
    { type: "ip", value: "203.0.113.9" },
  ];
  await raise(
    world,
    await newSource(world, owner),
    { occurredAt: at(1), entities, original },
    { occurredAt: at(2), entities },
  );
  const [{ _id }] = (await list(owner)).alert;

  expect(await detail(owner, _id)).toMatchObject({
    count: 2,
    source: { name: "SIEM" },
    subject: entities[0],
    entities,
    entity_count: 2,
    handler: null,
    incident: null,
    allowed_actions: ["acknowledge", "dismiss", "merge", "escalate"],
  });
  const { event, ...page } = await ok(
    owner.get(`/incident/company/alert/events/${_id}?limit=1&page=2`),
  );
  expect(page).toEqual({ count: 2, page: 2, totalPage: 2 });
  expect(
    event.map((one) => [one.occurred_at, JSON.parse(one.original)]),
  ).toEqual([[at(1).toISOString(), original]]);
});

test("dismissing needs a reason, restoring undoes it, and the first action's time stays", async () => {
  const {
    owner,
    ids: [id],
  } = await withAlerts();
  const colleague = await world.member(owner, [
    "incident:read",
    "incident:respond",
  ]);
  expect(
    await invalidIn(tryTo(owner, "dismiss", [id], { reason: " " })),
  ).toEqual(["reason"]);

  await ok(tryTo(owner, "dismiss", [id], { reason: "Our own scanner" }));
  const dismissed = await detail(owner, id);
  expect(dismissed).toMatchObject({
    status: "dismissed",
    dismiss_reason: "Our own scanner",
    handler: { _id: owner.id },
    acknowledged_at: dismissed.handled_at,
    allowed_actions: ["restore"],
  });

  await ok(tryTo(colleague, "restore", [id]));
  expect(await detail(owner, id)).toMatchObject({
    status: "acknowledged",
    dismiss_reason: null,
    handler: { _id: colleague.id },
    acknowledged_at: dismissed.acknowledged_at,
  });
  const log = JSON.stringify(await ok(owner.get("/audit/company/entry/list")));
  expect(log).toContain("Alerts dismissed");
  expect(log).toContain("Dismissed alerts restored");
  expect(log).not.toContain("Our own scanner");
});

test("a bulk action says what was left, and refuses if that is all", async () => {
  const { owner, ids } = await withAlerts();
  const [a] = ids;
  expect(await ok(tryTo(owner, "acknowledge", [a, a]))).toEqual({
    changed: 1,
    left: 0,
  });
  expect(await ok(tryTo(owner, "acknowledge", ids))).toEqual({
    changed: 2,
    left: 1,
  });
  expect(await refusalOf(tryTo(owner, "acknowledge", ids))).toBe(
    "409 already_handled",
  );
});

test("escalating, merging and taking out are on the timeline, and stop once it is closed", async () => {
  const {
    owner,
    ids: [a, b, c],
  } = await withAlerts();
  const opened = await ok(tryTo(owner, "escalate", [a, b], NEW_INCIDENT));
  const incident = opened.incident._id;
  await ok(tryTo(owner, "merge", [b, c], { incident }));
  const other = await newIncident(world, owner);
  expect(
    await refusalOf(tryTo(owner, "remove", [a], { incident: other })),
  ).toBe("409 already_handled");
  await ok(tryTo(owner, "remove", [a], { incident }));

  expect(await detail(owner, a)).toMatchObject({
    status: "acknowledged",
    incident: null,
  });
  expect(await detail(owner, b)).toMatchObject({
    status: "escalated",
    incident: opened.incident,
    allowed_actions: ["remove"],
  });
  const entries = await ctx.db
    .select()
    .from(incidentEntries)
    .where(eq(incidentEntries.incidentId, incident))
    .orderBy(incidentEntries.sequence);
  expect(entries.map(({ happening }) => happening)).toEqual([
    { type: "opened" },
    { type: "alerts_added", count: 2 },
    { type: "alerts_added", count: 1 },
    { type: "alerts_removed", count: 1 },
  ]);

  await setIncident(incident, { phase: "closed", closedAt: ctx.now() });
  expect((await detail(owner, b)).allowed_actions).toEqual([]);
  expect(await refusalOf(tryTo(owner, "merge", [a], { incident }))).toBe(
    "409 incident_closed",
  );
  expect(await refusalOf(tryTo(owner, "remove", [b], { incident }))).toBe(
    "409 incident_closed",
  );
});

test("of several who escalate at once, one opens an incident", async () => {
  const { owner, ids } = await withAlerts();
  const answers = await times(4, () =>
    tryTo(owner, "escalate", ids, NEW_INCIDENT),
  );
  expect(tally(answers)).toEqual({ 200: 1, 409: 3 });
  expect(
    await ctx.db.$count(incidents, eq(incidents.companyId, owner.companyId)),
  ).toBe(1);
});

test("a hidden alert is as a missing one, and spoils the whole action", async () => {
  const {
    owner,
    ids: [a, b],
  } = await withAlerts();
  const rival = await withAlerts();
  const colleague = await world.member(owner, [
    "incident:read",
    "incident:respond",
  ]);
  const restricted = await ok(
    tryTo(owner, "escalate", [a], { ...NEW_INCIDENT, is_restricted: true }),
  );
  const incident = restricted.incident._id;

  expect(await list(colleague, { search: "failed" })).toMatchObject({
    count: 2,
  });
  expect(await rulesIn(colleague, { q: `incident=${incident}` })).toEqual([]);
  for (const id of [a, rival.ids[0], randomUUID()]) {
    const answers = [
      await tryDetail(colleague, id),
      await colleague.get(`/incident/company/alert/events/${id}`),
      await tryTo(colleague, "acknowledge", [b, id]),
      await tryTo(colleague, "escalate", [b, id], NEW_INCIDENT),
    ];
    expect(tally(answers)).toEqual({ 404: 4 });
  }
  expect(await refusalOf(tryTo(colleague, "merge", [b], { incident }))).toBe(
    "404 not_found",
  );
  expect((await detail(owner, b)).status).toBe("new");
});

test("staff read only the alerts of an incident that they were called to, and readers change none", async () => {
  const {
    owner,
    ids: [a, b],
  } = await withAlerts();
  const { incident } = await ok(tryTo(owner, "escalate", [a], NEW_INCIDENT));
  expect(await rulesIn(admin)).toEqual([]);

  await setIncident(incident._id, { staffCalledAt: ctx.now() });
  expect((await list(admin)).alert).toMatchObject([
    { _id: a, allowed_actions: [] },
  ]);
  expect(await refusalOf(tryDetail(admin, b))).toBe("404 not_found");

  const reader = await world.member(owner, ["incident:read"]);
  expect((await detail(reader, b)).allowed_actions).toEqual([]);
  expect((await tryTo(reader, "acknowledge", [b])).status).toBe(403);
});

describe("live", () => {
  async function watching(client, topic, id) {
    const socket = await connectAs(url, client);
    const heard = [];
    socket.on(`${topic}:changed`, (changed) => heard.push(changed));
    socket.emit(`${topic}:watch`, id);
    return {
      next: () => nextEvent(socket, `${topic}:changed`),
      // This answer takes longer to make than a signal would have.
      heard: () =>
        nextEvent(socket.emit("subscribe"), "notification:list").then(
          () => heard,
        ),
    };
  }

  test("new alerts are told to their company's readers alone", async () => {
    const { owner, source } = await withAlerts();
    const outsiders = [
      admin,
      await respondingCompany(world),
      await world.member(owner, ["program:read"]),
    ];
    const others = await Promise.all(
      outsiders.map((one) => watching(one, "alerts", owner.companyId)),
    );
    const own = await watching(owner, "alerts", owner.companyId);
    await own.next();

    const changed = own.next();
    await raise(world, source, {});
    expect(await changed).toBe(owner.companyId);
    for (const other of others) expect(await other.heard()).toEqual([]);
  });

  test("whoever loses sight of an incident hears no more of it", async () => {
    const owner = await respondingCompany(world);
    const id = await newIncident(world, owner);
    await setIncident(id, { staffCalledAt: ctx.now() });
    const staff = await watching(admin, "incident", id);
    await staff.next();
    const own = await watching(owner, "incident", id);
    await own.next();

    const changed = own.next();
    await changingIncident(ctx, owner.actor, id, async () =>
      setIncident(id, { staffCalledAt: null }),
    );
    expect(await changed).toBe(id);
    expect(await staff.heard()).toEqual([id]);
  });
});
