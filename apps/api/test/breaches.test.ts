import { eq } from "drizzle-orm";
import { companies, users } from "../src/modules/accounts/accounts.table";
import { alerts } from "../src/modules/alerts/alerts.table";
import { runningDeadlines } from "../src/modules/breaches/running-deadlines";
import { watchDeadlines } from "../src/modules/breaches/watch-deadlines";
import {
  incidentPeople,
  incidents,
} from "../src/modules/incidents/incidents.table";
import { notifications } from "../src/modules/notifications/notifications.table";
import { auditEntries } from "../src/platform/audit.table";
import { addSeconds, HOUR } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  newIncident,
  newSource,
  raise,
  respondingCompany,
} from "./support/incidents";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const admin = await world.user("admin");

let owner, id;
beforeEach(async () => {
  owner = await respondingCompany(world);
  id = await newIncident(world, owner);
});

const RESPONDER = ["incident:read", "incident:respond"];
const reason = "Forensics said so";
const both = (en, id = "") => ({ en, id });

const ago = (hours) => addSeconds(ctx.now(), -hours * HOUR).toISOString();
const plus = (time, hours) =>
  addSeconds(new Date(time), hours * HOUR).toISOString();
const change = (fields) =>
  ctx.db.update(incidents).set(fields).where(eq(incidents.id, id));

const onBreach = (verb, body?, client = owner) =>
  client.post(`/incident/company/breach/${verb}/${id}`, body);
const onNotice = (verb, { _id }, body, client = owner) =>
  client.post(`/incident/company/notice/${verb}/${_id}`, body);
const stateAfter = async (request) => (await ok(request)).breach;
const read = (client = owner) =>
  stateAfter(client.get(`/incident/:role/breach/detail/${id}`));
const mark = (hoursAgo = 0, client = owner) =>
  stateAfter(onBreach("mark", { known_at: ago(hoursAgo) }, client));
const send = (notice, hoursAgo = 0) =>
  onNotice("sent", notice, { sent_at: ago(hoursAgo), channel: "Courier" });

const putFacts = (body) =>
  owner.put(`/incident/company/breach/facts/${id}`, body);
async function fill(given) {
  const { facts, revision } = await read();
  return stateAfter(putFacts({ ...facts, ...given, revision }));
}

const createRegulator = (name, hours, scope, client = owner) =>
  client.post("/incident/company/regulator/create", { name, hours, scope });
const regulator = async (...given) =>
  (await ok(createRegulator(...given))).regulator;

const reportFor = async (client = owner) =>
  (await ok(client.get(`/incident/:role/report/detail/${id}`))).report;
const timeline = async () =>
  (await reportFor()).timeline.rows.map(
    ({ wording, note }) => `${wording.en} (${note})`,
  );

const textOf = ({ letter }, language) =>
  letter[language].parts.map(({ text }) => text).join("\n");
const gapsIn = ({ letter }, language) =>
  letter[language].parts.filter((part) => part.is_missing).map((p) => p.text);

/** One that is near is given as the hours that it says are left. */
async function stagesTold(client = owner) {
  const rows = await ctx.db
    .select()
    .from(notifications)
    .where(eq(notifications.userId, client.id))
    .orderBy(notifications.createdAt);
  return rows
    .filter(({ incidentId }) => incidentId === id)
    .map(
      ({ message }) => message.hours ?? message.type.replace("deadline_", ""),
    );
}

/** As two processes would. */
async function pass(hours) {
  world.wait(hours * HOUR);
  await Promise.all([watchDeadlines(ctx), watchDeadlines(ctx)]);
  owner = await world.signedIn(owner.id);
}

describe("marking a breach", () => {
  test("starts 72 hours from when the company knew, in any offset", async () => {
    const known_at = "2026-08-14T17:00:00+07:00";
    const { notices } = await stateAfter(onBreach("mark", { known_at }));

    expect(notices.map((one) => [one.recipient, one.due_at])).toEqual([
      ["subjects", "2026-08-17T10:00:00.000Z"],
      ["authority", "2026-08-17T10:00:00.000Z"],
    ]);
    expect(await stagesTold()).toEqual(["missed"]);
  });

  test.each([() => ago(-1), () => "0001-01-01T00:00:00Z", () => "yesterday"])(
    "refuses a time that cannot be (%#)",
    async (time) => {
      const request = onBreach("mark", { known_at: time() });
      expect(await invalidIn(request)).toEqual(["known_at"]);
    },
  );

  test("by two at once counts once", async () => {
    const body = { known_at: ago(1) };
    const answers = await Promise.all([1, 2].map(() => onBreach("mark", body)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("moving and withdrawing need a reason, which the timeline keeps", async () => {
    await mark(1);
    const known_at = ago(5);
    expect(await invalidIn(onBreach("move", { known_at }))).toEqual(["reason"]);
    const moved = await stateAfter(onBreach("move", { known_at, reason }));
    expect(moved.notices[1].due_at).toBe(plus(known_at, 72));

    const blank = onBreach("withdraw", { reason: " " });
    expect(await invalidIn(blank)).toEqual(["reason"]);
    expect(await stateAfter(onBreach("withdraw", { reason }))).toMatchObject({
      known_at: null,
      notices: [],
      allowed_actions: ["mark"],
    });
    expect((await timeline()).slice(1)).toEqual([
      expect.stringMatching(/^Marked as a personal-data breach/),
      expect.stringMatching(/changed to.*\(Forensics said so\)$/),
      "No longer marked as a personal-data breach (Forensics said so)",
    ]);
  });

  test("is the company's alone, and staff who are called in read", async () => {
    const [notice] = (await mark()).notices;
    const rival = await respondingCompany(world);
    const path = `/incident/:role/breach/detail/${id}`;
    expect((await admin.get(path)).status).toBe(404);
    const foreign = onNotice("unsent", notice, { reason }, rival);
    expect((await foreign).status).toBe(404);

    await change({ staffCalledAt: ctx.now() });
    await regulator("Regulator A", 24, "any");
    const double = await world.signedIn(owner.id, { impersonatorId: admin.id });
    const reader = await world.member(owner, ["incident:read"]);
    for (const client of [admin, double, reader]) {
      expect(await read(client)).toMatchObject({
        allowed_actions: [],
        regulators: [],
        notices: [{ allowed_actions: [] }, { allowed_actions: [] }],
      });
      expect((await onBreach("withdraw", { reason }, client)).status).toBe(403);
    }
  });

  test("outlasts the incident's closing", async () => {
    const [subjects, authority] = (await mark(1)).notices;
    await change({ phase: "closed", closedAt: ctx.now() });
    await fill({ contact: "dpo@siaga.example" });
    await ok(send(subjects));

    expect(await runningDeadlines(ctx, owner.actor)).toMatchObject([
      { incident: { _id: id }, due_at: authority.due_at },
    ]);
    await pass(72);
    expect(await stagesTold()).toEqual(["started", "missed"]);
  });
});

describe("a regulator's deadline", () => {
  test("starts with a breach, and no later edit moves it", async () => {
    const { _id } = await regulator("Regulator A", 24, "breach");
    await regulator("Regulator B", 6, "any");
    const { known_at, notices } = await mark(1);
    expect(notices.slice(2)).toMatchObject([
      { name: { id: "Regulator A" }, due_at: plus(known_at, 24) },
    ]);

    const terms = { name: "Renamed", hours: 2, scope: "any" };
    await ok(owner.put(`/incident/company/regulator/update/${_id}`, terms));
    expect((await read()).notices).toEqual(notices);
    await ok(owner.send("DELETE", `/incident/company/regulator/delete/${_id}`));
    expect((await read()).notices).toEqual(notices);
  });

  test("is added to an incident that is no breach only if its scope is any", async () => {
    const narrow = await regulator("Regulator A", 24, "breach");
    const wide = await regulator("Regulator B", 6, "any");
    const known_at = ago(1);
    const add = ({ _id }, more = { known_at }) =>
      onBreach("add-regulator", { regulator: _id, ...more });

    expect((await read()).regulators).toEqual([wide]);
    expect(await refusalOf(add(narrow))).toBe("409 not_a_breach");
    expect(await invalidIn(add(wide, {}))).toEqual(["known_at"]);
    const [notice] = (await stateAfter(add(wide))).notices;
    expect(notice.due_at).toBe(plus(known_at, 6));
    expect(JSON.stringify(notice.letter)).not.toMatch(/personal|pribadi/i);
    expect(await refusalOf(add(wide))).toBe("409 notice_exists");

    await mark();
    const left = await stateAfter(onBreach("withdraw", { reason }));
    expect(left.notices).toMatchObject([{ due_at: notice.due_at }]);

    const earlier = { known_at: ago(3), reason };
    const moved = await stateAfter(onNotice("move", notice, earlier));
    expect(moved.notices[0].due_at).toBe(plus(earlier.known_at, 6));
    await ok(onNotice("remove", notice, { reason }));
    expect((await timeline()).at(-1)).toBe(
      "Notice removed: Regulator B (Forensics said so)",
    );
  });

  test("belongs to one company, which names each once", async () => {
    const rival = await respondingCompany(world);
    const { _id } = await regulator("Regulator A", 24, "any", rival);
    const body = { regulator: _id, known_at: ago(1) };
    expect((await onBreach("add-regulator", body)).status).toBe(404);
    const path = `/incident/company/regulator/delete/${_id}`;
    expect((await owner.send("DELETE", path)).status).toBe(404);
    const again = createRegulator(" regulator  a", 1, "any", rival);
    expect(await refusalOf(again)).toBe("409 taken");
  });
});

describe("reminders", () => {
  test("come once at each mark", async () => {
    await mark();
    for (const hours of [23, 1, 1, 23, 18, 5, 1, 100]) await pass(hours);
    expect((await stagesTold()).join(" ")).toBe("started 48 24 6 1 missed");
  });

  test("of the law still come as a regulator's deadline passes", async () => {
    await regulator("Regulator A", 24, "breach");
    await mark();
    await pass(24);
    expect((await stagesTold()).sort()).toEqual([48, "missed", "started"]);
  });

  test("say by mail what time is left, and not that they can be turned off", async () => {
    await mark(66);
    const { incident } = await reportFor();
    const [mail] = await world.mailTo(owner.email);
    expect(mail.subject).toBe(
      `${incident.reference}: Urgent: a legal deadline ends within 6 hours`,
    );
    expect(mail.text).toContain(`${id}/breach`);
    expect(mail.text).not.toMatch(/Break-in|your settings/);
  });

  test("are only the latest after downtime, and start again with a new time", async () => {
    await mark();
    await pass(70);
    await pass(0);
    await ok(onBreach("move", { known_at: ago(0), reason }));
    await pass(24);
    expect(await stagesTold()).toEqual(["started", 2, "started", 48]);
  });

  test("end once every notice is sent, and resume if that is undone", async () => {
    const { notices } = await mark();
    for (const notice of notices) await ok(send(notice));
    await pass(80);
    expect(await stagesTold()).toEqual(["started"]);
    await ok(onNotice("unsent", notices[0], { reason }));
    expect(await stagesTold()).toEqual(["started", "missed"]);
  });

  test("go to the lead, the marker and those who manage", async () => {
    const lead = await world.member(owner, RESPONDER);
    const marker = await world.member(owner, RESPONDER);
    const other = await world.member(owner, RESPONDER);
    await change({ leadId: lead.id, staffCalledAt: ctx.now() });
    await mark(0, marker);

    const people = [lead, marker, owner, other, admin];
    const told = await Promise.all(people.map((one) => stagesTold(one)));
    expect(told.map(({ length }) => length)).toEqual([1, 1, 1, 0, 0]);
  });

  test("of a restricted incident stay in it, and wait for someone who sees it", async () => {
    const marker = await world.member(owner, RESPONDER);
    const reader = await world.member(owner, ["incident:read"]);
    id = await newIncident(world, marker, { isRestricted: true });
    await mark(0, marker);
    await ctx.db
      .update(users)
      .set({ suspendedAt: ctx.now() })
      .where(eq(users.id, marker.id));
    await pass(30);
    await ctx.db
      .insert(incidentPeople)
      .values({ incidentId: id, userId: reader.id });
    await pass(0);

    expect(await stagesTold(reader)).toEqual([42]);
    expect(await stagesTold(owner)).toEqual([]);
    expect(await runningDeadlines(ctx, owner.actor)).toEqual([]);
  });
});

describe("a notice", () => {
  test("marks each gap, language by language", async () => {
    const [subjects] = (await mark()).notices;
    expect(gapsIn(subjects, "id")).toHaveLength(6);

    const { notices } = await fill({
      data_kinds: ["financial", "full_name"],
      other_data: both("", "Nomor telepon"),
      people: 12_000,
      is_estimate: true,
      when: both("On 3 March", "Pada 3 Maret"),
      how: both("An open bucket"),
      handling: both("Closed it", "Akses ditutup"),
      contact: "dpo@siaga.example",
    });
    const authority = notices[1];
    expect(gapsIn(authority, "id")).toEqual(["[BELUM DIISI: Uraian kejadian]"]);
    expect(gapsIn(authority, "en")).toEqual([
      "[NOT YET FILLED IN: The personal data exposed]",
    ]);
    expect(textOf(authority, "id")).toContain(
      "umum:\n- Nama lengkap\nData pribadi yang bersifat spesifik:\n- Data keuangan pribadi\nNomor telepon\nSekitar 12.000 orang.",
    );
    expect(textOf(authority, "en")).not.toContain("Break-in");
  });

  test("refuses facts that would overwrite a colleague's", async () => {
    const { facts, revision } = await mark();
    await fill({ contact: "Theirs" });
    expect(await refusalOf(putFacts({ ...facts, revision }))).toBe("409 stale");
  });

  test("is sent on time or late, never in the future or before it was known", async () => {
    const [subjects, authority] = (await mark(80)).notices;
    expect(await invalidIn(send(subjects, -1))).toEqual(["sent_at"]);
    expect(await invalidIn(send(subjects, 81))).toEqual(["sent_at"]);
    await ok(send(subjects, 9));
    const { notices } = await stateAfter(send(authority, 7));

    expect(notices.map(({ state }) => state)).toEqual(["on_time", "late"]);
    expect(await refusalOf(send(authority))).toBe("409 cannot_send");
    const later = onBreach("move", { known_at: ago(8), reason });
    expect(await invalidIn(later)).toEqual(["known_at"]);
  });

  test("keeps its text once sent, until that is undone", async () => {
    await mark(1);
    const [draft] = (await fill({ contact: "First contact" })).notices;
    const [sent] = (await stateAfter(send(draft))).notices;
    await ctx.db
      .update(companies)
      .set({ name: "PT Baru" })
      .where(eq(companies.id, owner.companyId));
    expect((await fill({ contact: "Second contact" })).notices[0]).toEqual(
      sent,
    );
    expect(textOf(sent, "en")).toContain("First contact");

    const undone = await stateAfter(onNotice("unsent", draft, { reason }));
    expect(undone.notices[0].state).toBe("unsent");
    expect(textOf(undone.notices[0], "en")).toContain("Second contact");
  });

  test("that was sent outlives the mark, and counts under a new one", async () => {
    const [subjects] = (await mark(5)).notices;
    await ok(send(subjects, 2));
    const left = await stateAfter(onBreach("withdraw", { reason }));
    expect(left.notices).toMatchObject([{ _id: subjects._id }]);

    const { notices } = await mark(3);
    expect(notices.map(({ state }) => state)).toEqual(["on_time", "unsent"]);
  });

  test("to the public has no deadline and can be dropped, unlike the law's two", async () => {
    expect(await refusalOf(onBreach("add-public"))).toBe("409 not_a_breach");
    await mark();
    const [subjects, , added] = (await stateAfter(onBreach("add-public")))
      .notices;
    expect(added).toMatchObject({ recipient: "public", due_at: null });
    await ok(onNotice("remove", added, { reason }));
    const dropping = onNotice("remove", subjects, { reason });
    expect(await refusalOf(dropping)).toBe("409 cannot_remove");
  });
});

describe("the incident report", () => {
  test("gathers the incident's parts, and counts what it leaves out", async () => {
    const events = Array.from({ length: 101 }, (_, at) => ({
      rule: `rule-${at}`,
      severity: at === 100 ? "critical" : "low",
    }));
    await raise(world, await newSource(world, owner), ...events);
    await ctx.db
      .update(alerts)
      .set({ incidentId: id })
      .where(eq(alerts.companyId, owner.companyId));
    const task = { phase: "triage", title: "Pull the plug" };
    await ok(owner.post(`/incident/company/task/create/${id}`, task));
    const { known_at, notices } = await mark(1);
    await ok(send(notices[0]));

    const report = await reportFor();
    expect(report.alerts.rows).toHaveLength(100);
    expect(report.alerts.rows[0].severity).toBe("critical");
    expect(report).toMatchObject({
      entities: { count: 1, rows: [{ value: "web-1" }] },
      alerts: { count: 101 },
      tasks: [{ title: { en: "Pull the plug" } }],
      breach: { known_at },
      notices: [{ state: "on_time" }, { state: "unsent" }],
    });
  });

  test("is audited when exported, by those who see the incident", async () => {
    const exportBy = (client) =>
      client.post(`/incident/:role/report/export/${id}`);
    expect((await exportBy(admin)).status).toBe(404);
    await change({ staffCalledAt: ctx.now() });
    await reportFor(admin);
    await ok(exportBy(admin));

    const entries = await ctx.db
      .select()
      .from(auditEntries)
      .where(eq(auditEntries.action, "incident.report_exported"));
    expect(entries).toMatchObject([{ subjectId: id, actorId: admin.id }]);
  });
});
