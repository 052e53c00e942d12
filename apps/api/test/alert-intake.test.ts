import { ALERT_LIMITS, alertPath } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { companies } from "../src/modules/accounts/accounts.table";
import {
  alertEntities,
  alertEvents,
  alerts,
} from "../src/modules/alerts/alerts.table";
import { entities } from "../src/modules/entities/entities.table";
import { incidents } from "../src/modules/incidents/incidents.table";
import { mailWaitingContacts } from "../src/modules/response-settings/on-call";
import { limitSender } from "../src/platform/sender";
import { HOUR, MINUTE } from "../src/platform/time";
import { linesOf, suricataAlert, wazuhAlert } from "./support/alert-records";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  newIncident,
  newSource,
  raise,
  respondingCompany,
} from "./support/incidents";
import { times } from "./support/parallel";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx, visitor } = world;
const { db } = ctx;
const SOURCE = "/incident/company/source";
const SETTINGS = "/incident/company/settings";
const INGEST = "/incident/public/alert/ingest";

const sendWith =
  (key) =>
  (body, headers = {}) =>
    visitor.post(INGEST, body, { authorization: `Bearer ${key}`, ...headers });

async function connect(given?, fields = {}) {
  const owner = given ?? (await respondingCompany(world));
  const { source, key } = await ok(
    owner.post(`${SOURCE}/create`, { name: "SIEM", ...fields }),
  );
  const sender = { id: source._id, companyId: owner.companyId };
  return { owner, source, key, sender, id: source._id, send: sendWith(key) };
}

const alertsOf = ({ id }) =>
  db
    .select()
    .from(alerts)
    .where(eq(alerts.sourceId, id))
    .orderBy(alerts.firstSeenAt);
const many = (count, make) =>
  linesOf(...Array.from({ length: count }, (_, n) => make(n)));

describe("sources", () => {
  test("a key is shown once, and works until it is replaced or revoked", async () => {
    const { owner, id, key, send } = await connect();
    await ok(send({ title: "x" }));
    const list = await ok(owner.get(`${SOURCE}/list`));
    expect(list.source).toMatchObject([
      { key_hint: key.slice(-4), last_received_at: expect.any(String) },
    ]);
    expect(JSON.stringify(list)).not.toContain(key);

    const next = sendWith(
      (await ok(owner.post(`${SOURCE}/replace-key/${id}`))).key,
    );
    expect(await refusalOf(send({ title: "x" }))).toBe("401 invalid_key");
    await ok(next({ title: "x" }));
    const { source } = await ok(owner.post(`${SOURCE}/revoke/${id}`));
    expect([source.key_hint, source.allowed_actions]).toEqual([
      null,
      ["edit", "replace_key", "upload"],
    ]);
    expect(await refusalOf(next({ title: "x" }))).toBe("401 invalid_key");
  });

  test.each([{ hasIncidentResponse: false }, { suspendedAt: new Date() }])(
    "a key stops with %j",
    async (change) => {
      const { owner, send } = await connect();
      await db
        .update(companies)
        .set(change)
        .where(eq(companies.id, owner.companyId));
      expect(await refusalOf(send({ title: "x" }))).toBe("401 invalid_key");
    },
  );

  test("keys and tokens do not stand in for each other, and come before the body", async () => {
    const { owner, key } = await connect();
    expect(
      (await visitor.get(`${SOURCE}/list`, { authorization: `Bearer ${key}` }))
        .status,
    ).toBe(401);
    expect(await refusalOf(owner.post(INGEST, { title: "x" }))).toBe(
      "401 invalid_key",
    );
    const oversized = Buffer.alloc(ALERT_LIMITS.batch.bytes + 1);
    expect(await refusalOf(visitor.post(INGEST, oversized))).toBe(
      "401 invalid_key",
    );
    const { paths } = (await visitor.get("/openapi.json")).body;
    expect(paths[`/api${INGEST}`].post.security).toEqual([{ sourceKey: [] }]);
  });

  test("only the company's managers, in person, set things up", async () => {
    const { owner, id } = await connect();
    const admin = await world.user("admin");
    const responder = await world.member(owner, [
      "incident:read",
      "incident:respond",
    ]);
    for (const client of [
      responder,
      await world.signedIn(owner.id, { impersonatorId: admin.id }),
    ]) {
      expect(
        (await ok(client.get(`${SOURCE}/list`))).source[0].allowed_actions,
      ).toEqual(["upload"]);
      for (const path of ["create", `replace-key/${id}`, `revoke/${id}`])
        expect(
          (await client.post(`${SOURCE}/${path}`, { name: "x" })).status,
        ).toBe(403);
      expect(
        (await client.put(`${SETTINGS}/update`, { is_on_map: true })).status,
      ).toBe(403);
    }
    const rival = await respondingCompany(world);
    expect((await rival.post(`${SOURCE}/replace-key/${id}`)).status).toBe(404);
    expect((await rival.sendFile(`${SOURCE}/upload/${id}`, "{}")).status).toBe(
      404,
    );
  });

  test("a source has a name of its own, and a zone for bare times", async () => {
    const { owner, id, send } = await connect();
    expect(
      await refusalOf(owner.post(`${SOURCE}/create`, { name: "siem" })),
    ).toBe("409 taken");
    const change = (body) => owner.put(`${SOURCE}/update/${id}`, body);
    expect(await invalidIn(change({ time_zone: "Asia/Bandung" }))).toEqual([
      "time_zone",
    ]);
    await ok(change({ time_zone: "Asia/Jayapura" }));
    expect((await ok(change({ name: "Papua" }))).source).toMatchObject({
      name: "Papua",
      time_zone: "Asia/Jayapura",
    });
    await ok(send({ title: "x", timestamp: "2025-03-04 10:00:00" }));
    expect((await alertsOf({ id }))[0].firstSeenAt.toISOString()).toBe(
      "2025-03-04T01:00:00.000Z",
    );
  });
});

describe("batches", () => {
  test("good lines are kept once, under any content type, and bad ones explained", async () => {
    const { send } = await connect();
    const body = linesOf(
      wazuhAlert(),
      "oops",
      suricataAlert(),
      suricataAlert({ event_type: "flow" }),
      wazuhAlert(),
    );
    expect(await ok(send(body, { "accept-language": "id" }))).toEqual({
      stored: 2,
      resent: 1,
      skipped: 1,
      rejected: 1,
      problems: [{ line: 2, record: 2, message: "Ini bukan objek JSON." }],
    });
    for (const type of [
      "application/json",
      "application/x-ndjson",
      "text/plain; charset=utf-8",
      "application/x-www-form-urlencoded",
    ])
      expect(await ok(send(body, { "content-type": type }))).toMatchObject({
        stored: 0,
        resent: 3,
      });
    expect(await ok(send())).toMatchObject({ stored: 0, rejected: 0 });
  });

  test("a batch with nothing readable is refused, with its first causes", async () => {
    const { status, data } = await (
      await connect()
    ).send(many(150, () => "oops"));
    expect([status, data.rejected, data.problems.length]).toEqual([
      422, 150, 100,
    ]);
  });

  test("what a column cannot hold is escaped, and kept in the original", async () => {
    const source = await connect();
    const odd = "a\0b\ud800";
    const record = {
      title: odd + "😀".repeat(400),
      entities: ["user", "host", "url"].map((type) => ({
        type,
        value: `${type === "url" ? "http://a.example/" : ""}${odd}`,
      })),
    };
    await ok(source.send(linesOf(record, { title: "plain" })));
    const alert = (await alertsOf(source)).find(
      ({ title }) => title !== "plain",
    );
    expect(alert.title).toMatch(/^a␀b<U\+D800>(😀)+…$/u);
    const [event] = await db
      .select()
      .from(alertEvents)
      .where(eq(alertEvents.alertId, alert.id));
    expect(event.original).toEqual(record);
  });

  test("too many records or bytes store nothing", async () => {
    const source = await connect();
    const { bytes, records } = ALERT_LIMITS.batch;
    for (const body of [
      many(records + 1, () => ({ title: "x" })),
      Buffer.alloc(bytes + 1),
    ])
      expect(await refusalOf(source.send(body))).toBe("413 too_large");
    expect(await alertsOf(source)).toEqual([]);
  });

  test("a flood waits out the minute: first its source, then its company", async () => {
    const one = await connect();
    const [two, three] = [
      await connect(one.owner, { name: "2" }),
      await connect(one.owner, { name: "3" }),
    ];
    const { rate, callWeight } = ALERT_LIMITS;
    await limitSender(ctx, one.sender, rate.source - callWeight - 1);
    const { status, headers } = await one.send(many(2, () => ({ title: "x" })));
    expect([status, headers["retry-after"], await alertsOf(one)]).toEqual([
      429,
      "60",
      [],
    ]);
    await ok(two.send({ title: "x" }));
    await limitSender(ctx, two.sender, rate.source - callWeight - 1);
    expect(await refusalOf(three.send({ title: "x" }))).toBe("429 too_fast");
    world.wait(MINUTE);
    await ok(one.send({ title: "x" }));
  });

  test("a file is read into a source, in parts, beside what it has sent", async () => {
    const { owner, id, send } = await connect();
    const upload = (text) => owner.sendFile(`${SOURCE}/upload/${id}`, text);
    await ok(send(suricataAlert({ flow_id: 0 })));
    const file = `${many(1200, (flow_id) => suricataAlert({ flow_id }))}\n{"timest`;
    expect(await ok(upload(file))).toMatchObject({
      stored: 1199,
      resent: 1,
      problems: [{ line: 1201 }],
    });
    expect(await alertsOf({ id })).toMatchObject([{ count: 1200 }]);
    expect(await invalidIn(upload("\n"))).toEqual(["file"]);
  });
});

describe("grouping", () => {
  const at = (hours) => ({
    occurredAt: new Date(Date.UTC(2025, 0, 10) + hours * HOUR * 1000),
  });
  const host = (value) => ({ type: "host", value });
  const fresh = async () => newSource(world, await respondingCompany(world));
  const countsOf = async (source) =>
    (await alertsOf(source)).map(({ count }) => count);

  test("repeats within a day of an alert join it, in whatever order they come", async () => {
    const source = await fresh();
    await raise(world, source, at(20), at(0), at(69));
    const { turnedCritical } = await raise(world, source, at(44), {
      ...at(-24),
      severity: "critical",
    });
    expect(await alertsOf(source)).toMatchObject([
      {
        id: turnedCritical[0],
        count: 4,
        severity: "critical",
        firstSeenAt: at(-24).occurredAt,
        lastSeenAt: at(44).occurredAt,
      },
      { count: 1, severity: "medium" },
    ]);
  });

  test("another rule, subject or source is another alert", async () => {
    const source = await fresh();
    const others = [
      { rule: "other" },
      { entities: [host("web-2")] },
      { entities: [] },
    ];
    await raise(world, source, { identity: "same" }, ...others);
    expect(await countsOf(source)).toEqual([1, 1, 1, 1]);
    const second = await newSource(world, source, "Second");
    expect(await raise(world, second, { identity: "same" })).toMatchObject({
      stored: 1,
      created: 1,
    });
  });

  test("a dismissed alert, or one in a closed incident, gathers no more", async () => {
    const owner = await respondingCompany(world);
    const source = await newSource(world, owner);
    const incidentId = await newIncident(world, owner);
    const mark = (index, columns) =>
      alertsOf(source).then((all) =>
        db.update(alerts).set(columns).where(eq(alerts.id, all[index].id)),
      );
    await raise(world, source, {});
    await mark(0, { status: "dismissed" });
    await raise(world, source, {});
    await mark(1, { status: "escalated", incidentId });
    await raise(world, source, {});
    await db
      .update(incidents)
      .set({ phase: "closed", closedAt: ctx.now() })
      .where(eq(incidents.id, incidentId));
    await raise(world, source, {});
    expect(await countsOf(source)).toEqual([1, 2, 1]);
  });

  test("an alert gathers a hundred entities, and no other is stored", async () => {
    const source = await fresh();
    const from = (count) =>
      Array.from({ length: count }, (_, n) => ({
        entities: [host("web-1"), host(`bot-${n}`)],
      }));
    for (const count of [60, 150, 160])
      await raise(world, source, ...from(count));
    const [{ id, count }] = await alertsOf(source);
    expect([
      count,
      await db.$count(alertEntities, eq(alertEntities.alertId, id)),
      await db.$count(entities, eq(entities.companyId, source.companyId)),
    ]).toEqual([370, 100, 100]);
  });

  test("overlapping batches at once store each event once", async () => {
    const source = await fresh();
    const batch = (start) =>
      Array.from({ length: 40 }, (_, index) => start + index).map((n) => ({
        identity: `${n}`,
        entities: [host(`web-${n % 2}`)],
      }));
    const results = await times(8, (n) =>
      raise(world, source, ...batch(n * 20)),
    );
    expect(results.reduce((sum, { stored }) => sum + stored, 0)).toBe(180);
    expect(await countsOf(source)).toEqual([90, 90]);
  });
});

describe("the on-call contact", () => {
  const critical = (rule) => ({
    title: "MARK-title",
    rule,
    severity: "critical",
  });

  async function onCall(language) {
    const source = await connect();
    const email = `${source.id}@ronda.test`;
    const set = (body) => ok(source.owner.put(`${SETTINGS}/update`, body));
    await set({ on_call: { email, language } });
    const subjects = async () =>
      (await world.mailTo(email)).map(({ subject }) => subject);
    return { ...source, email, set, subjects };
  }

  test("gets a link to a critical alert, in their language, and none of its content", async () => {
    const source = await onCall("id");
    await ok(source.send({ title: "x", severity: "high" }));
    await ok(source.send(critical("a")));
    const [mail, ...more] = await world.mailTo(source.email);
    expect([mail.subject, more]).toEqual(["Peringatan kritis di PT Siaga", []]);
    expect(mail.text).toContain(alertPath((await alertsOf(source))[1].id));
    expect(JSON.stringify(mail)).not.toContain("MARK");
  });

  test("hears of a flood twice, which covers every alert", async () => {
    const { send, subjects } = await onCall("en");
    await times(12, (n) => ok(send(critical(`rule-${n}`))));
    await mailWaitingContacts(ctx);
    expect(await subjects()).toEqual(["A critical alert at PT Siaga"]);
    world.wait(5 * MINUTE);
    await times(3, () => mailWaitingContacts(ctx));
    expect((await subjects()).slice(1)).toEqual([
      "11 critical alerts at PT Siaga",
    ]);

    world.wait(5 * MINUTE);
    await ok(send(critical("rule-0")));
    expect(await subjects()).toHaveLength(2);
    await ok(send(critical("later")));
    expect(await subjects()).toHaveLength(3);
  });

  test("can be removed, apart from the map's setting", async () => {
    const { send, set, subjects, email } = await onCall("en");
    expect((await set({ is_on_map: true })).settings.on_call).toEqual({
      email,
      language: "en",
    });
    expect((await set({ on_call: null })).settings).toMatchObject({
      on_call: null,
      is_on_map: true,
    });
    await ok(send(critical("a")));
    expect(await subjects()).toEqual([]);
  });
});
