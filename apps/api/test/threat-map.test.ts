import { eq } from "drizzle-orm";
import { tidyUp } from "../src/housekeeping";
import { companies } from "../src/modules/accounts/accounts.table";
import { alerts } from "../src/modules/alerts/alerts.table";
import { incidents } from "../src/modules/incidents/incidents.table";
import { responseSettings } from "../src/modules/response-settings/response-settings.table";
import { countryOf } from "../src/modules/threat-map/locate";
import { originTallies } from "../src/modules/threat-map/threat-map.table";
import {
  addSeconds,
  DAY,
  HOUR,
  jakartaDayOf,
  jakartaMidnight,
  MINUTE,
} from "../src/platform/time";
import { ok } from "./support/client";
import {
  newIncident,
  newSource,
  raise,
  respondingCompany,
} from "./support/incidents";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const { db } = ctx;

// These are only looked up in a file.
const US = "8.8.8.8";
const CN = "114.114.114.114";
const SG = "165.21.0.1";

const ago = (seconds) => addSeconds(ctx.now(), -seconds);
const times = (count, event) => Array(count).fill(event);
const origin = (country, count, category = "brute_force") => ({
  country,
  category,
  count,
});

async function sender() {
  const owner = await respondingCompany(world);
  const source = await newSource(world, owner);
  return { ...owner, send: (...events) => raise(world, source, ...events) };
}

const ownOrigins = async (company) =>
  (await ok(company.get("/incident/company/threat-map/detail"))).origins;

// Each test starts at noon in Jakarta, with nobody on the map.
beforeEach(async () => {
  const today = jakartaMidnight(jakartaDayOf(ctx.now()));
  world.wait((today - ctx.now()) / 1000 + DAY + 12 * HOUR);
  await db.delete(responseSettings);
});

test.each([
  [US, "US"],
  ["::ffff:8.8.8.8", "US"],
  ["2400:9800::1", "ID"],
  ["10.0.0.1", undefined],
  ["192.168.1.1", undefined],
  ["::ffff:192.168.1.1", undefined],
  ["203.0.113.5", undefined],
  ["2001:db8::1", undefined],
  ["8.8", undefined],
  ["web-1", undefined],
])("%s is in %s", async (address, country) => {
  expect(await countryOf(address)).toBe(country);
});

describe("a company's own map", () => {
  test("counts each of its located events once, without opting in", async () => {
    const [ours, theirs] = [await sender(), await sender()];
    const once = { origin: SG, identity: "once", category: "malware" };
    await ours.send({ origin: US }, { origin: "192.168.1.1" }, {}, once);
    await ours.send(
      once,
      { origin: US },
      { origin: US, occurredAt: ago(-DAY) },
      { origin: US, occurredAt: ago(8 * DAY) },
    );
    await theirs.send({ origin: CN });

    expect(await ownOrigins(ours)).toEqual([
      origin("US", 3),
      origin("SG", 1, "malware"),
    ]);
  });

  test("counts a restricted incident's events only for those named in it", async () => {
    const owner = await sender();
    const colleague = await world.member(owner, ["incident:read"]);
    const secret = { rule: "insider", origin: SG, category: "malware" };
    await owner.send({ origin: US }, secret, { rule: "insider", origin: US });
    const incidentId = await newIncident(world, owner, { isRestricted: true });
    await db
      .update(alerts)
      .set({ status: "escalated", incidentId })
      .where(eq(alerts.rule, "insider"));
    await owner.send(secret, { ...secret, occurredAt: ago(-2 * HOUR) });

    expect(await ownOrigins(owner)).toEqual([
      origin("SG", 3, "malware"),
      origin("US", 2),
    ]);
    expect(await ownOrigins(colleague)).toEqual([origin("US", 1)]);
  });

  test("keeps a row an hour, for as long as a period reaches back", async () => {
    const { send, companyId } = await sender();
    const kept = () =>
      db.$count(originTallies, eq(originTallies.companyId, companyId));
    const at = (seconds) => ({ origin: US, occurredAt: ago(seconds) });
    await send(at(MINUTE), at(2 * MINUTE), at(90 * DAY), at(92 * DAY));
    expect(await kept()).toBe(2);

    world.wait(2 * DAY);
    await tidyUp(ctx);
    expect(await kept()).toBe(1);
  });
});

describe("the public map", () => {
  const read = (days = 7) =>
    world.visitor.get(`/incident/public/threat-map/detail?days=${days}`);
  const shown = async (days?) => (await ok(read(days))).origins;

  async function participant(...events) {
    const company = await sender();
    const { companyId } = company;
    await company.send(...events);
    await db.insert(responseSettings).values({ companyId, isOnMap: true });
    return company;
  }

  async function three(...events) {
    await participant(...events);
    await participant(...events);
    return participant(...events);
  }

  test("looks the same with too few companies as with none", async () => {
    const empty = await ok(read());
    await participant(...times(9, { origin: US }));
    await participant(...times(9, { origin: US }));
    await (await sender()).send(...times(9, { origin: US }));

    expect(empty).toEqual({
      origins: [],
      updated_at: expect.stringMatching(/T05:00:00.000Z$/),
      is_demo: false,
    });
    expect(await ok(read())).toEqual(empty);
  });

  test("caps a flood, and leaves out what one company alone saw", async () => {
    await participant(...times(4, { origin: US }));
    await participant(...times(5, { origin: US }));
    await participant(
      ...times(200, { origin: US }),
      ...times(50, { origin: US, category: "malware" }),
      ...times(50, { origin: CN }),
    );
    expect(await shown()).toEqual([origin("US", 15)]);
  });

  test("gives nothing away between periods", async () => {
    const on = (seconds) => times(4, { origin: US, occurredAt: ago(seconds) });
    const last = await three(
      ...on(11.5 * HOUR),
      ...on(12.5 * HOUR),
      ...on(29 * DAY),
      ...on(30 * DAY),
    );
    await last.send(...on(3 * DAY), ...on(3 * DAY), ...on(10 * DAY));

    expect(await shown(1)).toEqual([origin("US", 10)]);
    expect(await shown(7)).toEqual([origin("US", 20)]);
    expect(await shown(30)).toEqual([origin("US", 30)]);
    expect((await read(8)).status).toBe(400);
  });

  test("follows new events by the minute", async () => {
    const last = await three(...times(4, { origin: US }));
    expect(await shown()).toEqual([origin("US", 10)]);
    await last.send(...times(3, { origin: US }));
    expect(await shown()).toEqual([origin("US", 10)]);
    world.wait(MINUTE);
    expect(await shown()).toEqual([origin("US", 15)]);
  });

  test.each([
    ["opts out", responseSettings, "companyId", { isOnMap: false }],
    ["loses the feature", companies, "id", { hasIncidentResponse: false }],
    ["is suspended", companies, "id", { suspendedAt: new Date() }],
  ])("at once drops a company that %s", async (_, table, key, change) => {
    const { companyId } = await three(
      ...times(2, { origin: US }),
      ...times(2, { origin: US, occurredAt: ago(DAY) }),
    );
    expect(await shown()).toEqual([origin("US", 10)]);
    await db.update(table).set(change).where(eq(table[key], companyId));
    expect(await shown()).toEqual([]);
  });
});

describe("the dashboard", () => {
  const host = (value) => ({ type: "host", value });
  const read = (who, part) =>
    ok(who.get(`/incident/company/dashboard/${part}`));
  const listed = async (who, list, q) =>
    (await ok(who.get(`/incident/company/${list}/list?q=${q}`))).count;

  test("tells how far a new company has come", async () => {
    const owner = await respondingCompany(world);
    const progress = async () => {
      const work = await read(owner, "work");
      return [work.has_sources, work.has_alerts, work.has_incidents];
    };
    expect(await progress()).toEqual([false, false, false]);
    expect(await read(owner, "figures")).toMatchObject({
      alerts: 0,
      acknowledge: { seconds: null, count: 0 },
      resolve: { seconds: null, count: 0 },
    });
    await raise(world, await newSource(world, owner), {});
    expect(await progress()).toEqual([true, true, false]);
  });

  test("agrees with each reader's lists, and hides a restricted incident", async () => {
    const owner = await respondingCompany(world);
    const colleague = await world.member(owner, ["incident:read"]);
    const until = ctx.now().toISOString();
    const before = (seconds) => addSeconds(new Date(until), -seconds);
    const first = before(3 * DAY - 0.001);
    const since = first.toISOString();
    const alert = (rule, severity, occurredAt, ...hosts) => ({
      rule,
      severity,
      occurredAt,
      entities: hosts.map(host),
    });
    await raise(
      world,
      await newSource(world, owner, "Wazuh"),
      alert("too old", "low", before(3 * DAY), "web"),
      alert("first", "low", first, "web", "db"),
      ...times(3, alert("repeated", "high", before(1.5 * DAY), "web")),
      alert("last", "high", before(0), "db", "web"),
    );
    await raise(
      world,
      await newSource(world, owner, "Insider watch"),
      alert("secret", "critical", before(HOUR), "vault", "web"),
    );
    await (await sender()).send({ occurredAt: before(HOUR) });

    const incident = async (fields, hoursToClose?) => {
      const id = await newIncident(world, owner, fields);
      const createdAt = before(HOUR * (hoursToClose + 1));
      if (hoursToClose)
        await db
          .update(incidents)
          .set({ phase: "closed", createdAt, closedAt: before(HOUR) })
          .where(eq(incidents.id, id));
      return id;
    };
    const hidden = await incident({ isRestricted: true, severity: "critical" });
    const open = await incident({});
    await incident({}, 2);
    await incident({ isRestricted: true }, 10);
    const handle = (rule, seconds, fields = {}) =>
      db
        .update(alerts)
        .set({
          status: "acknowledged",
          createdAt: before(seconds),
          acknowledgedAt: before(0),
          ...fields,
        })
        .where(eq(alerts.rule, rule));
    await handle("too old", 9000);
    await handle("first", 60);
    await handle("last", 120);
    await handle("secret", 6000, { status: "escalated", incidentId: hidden });
    const marked = { known_at: until };
    await ok(owner.post(`/incident/company/breach/mark/${hidden}`, marked));

    const period = `since=${since}&until=${until}`;
    const seen = `seen_from=${since},seen_to=${until}`;
    async function checked(who) {
      const work = await read(who, "work");
      const figures = await read(who, `figures?${period}&points=3`);
      const { entities } = await read(who, `entities?${period}`);
      const handled = "status=acknowledged|escalated|dismissed";
      const counts = [
        ["alert", seen, figures.alerts],
        ["alert", `${seen},${handled}`, figures.acknowledge.count],
        [
          "incident",
          `closed_from=${since},closed_to=${until}`,
          figures.resolve.count,
        ],
        ...entities.map((one) => [
          "alert",
          `${seen},entity=${one._id}`,
          one.alerts,
        ]),
        ...figures.sources.map((one) => [
          "alert",
          `${seen},source=${one._id}`,
          one.alerts,
        ]),
        ...Object.entries(work.new_alerts).map(([severity, count]) => [
          "alert",
          `status=new,severity=${severity}`,
          count,
        ]),
        ...Object.entries(work.open_incidents).map(([severity, count]) => [
          "incident",
          `open=true,severity=${severity}`,
          count,
        ]),
      ];
      for (const [list, q, count] of counts)
        expect([q, await listed(who, list, q)]).toEqual([q, count]);
      return { ...work, ...figures, entities };
    }

    expect(await checked(owner)).toMatchObject({
      deadlines: times(2, { incident: { _id: hidden } }),
      clocks: [{ incident: { _id: hidden } }, { incident: { _id: open } }],
      new_alerts: { high: 1, low: 0, critical: 0 },
      open_incidents: { critical: 1, high: 1 },
      alerts: 4,
      trend: [{ low: 1 }, { high: 1 }, { high: 1, critical: 1 }],
      acknowledge: { seconds: 120, count: 3 },
      resolve: { seconds: 6 * HOUR, count: 2 },
      sources: [
        { name: "Wazuh", alerts: 3 },
        { name: "Insider watch", alerts: 1 },
      ],
      entities: [
        { value: "web", alerts: 4 },
        { value: "db", alerts: 2 },
        { value: "vault", alerts: 1 },
      ],
    });
    expect(await checked(colleague)).toMatchObject({
      deadlines: [],
      clocks: [{ incident: { _id: open } }],
      open_incidents: { critical: 0, high: 1 },
      alerts: 3,
      trend: [{ low: 1 }, { high: 1 }, { high: 1, critical: 0 }],
      acknowledge: { seconds: 90, count: 2 },
      resolve: { seconds: 2 * HOUR, count: 1 },
      sources: [{ name: "Wazuh", alerts: 3 }],
      entities: [
        { value: "web", alerts: 3 },
        { value: "db", alerts: 2 },
      ],
    });
  });
});
