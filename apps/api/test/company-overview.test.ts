import { writeFilters } from "@ronda/contract";
import { DateTime } from "luxon";
import { assets } from "../src/modules/assets/assets.table";
import { addSeconds, DAY, jakartaDayOf } from "../src/platform/time";
import { inviteTo, newAddress } from "./support/accounts";
import { ok } from "./support/client";
import { companyWith } from "./support/features";
import { findingAt, move, REPORT, VECTORS } from "./support/findings";
import { newIncident, newSource } from "./support/incidents";
import { coverage, newProject, observe, result } from "./support/scans";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const guardian = await world.user("guardian");
const admin = await world.user("admin");
const FEATURES = { hasScan: true, hasIncidentResponse: true };
const LISTS = {
  findings: REPORT,
  vulnerabilities: "/scan/:role/vulnerability",
};

const ask = (client, part, query = {}) =>
  client.get(`/overview/company/${part}?${new URLSearchParams(query)}`);
const read = (...args) => ok(ask(...args));
const scoring = (score) => ({ cvss_string: VECTORS[score] });

/** Every figure in a part of an answer. */
function figuresIn(part) {
  if (!part || typeof part !== "object") return [];
  if (part.day)
    return Object.entries(part.by_severity).map(([severity, count]) => ({
      count,
      filters: { ...part.filters, severity },
    }));
  return part.filters ? [part] : Object.values(part).flatMap(figuresIn);
}

/** Returns how many figures it compared. */
async function compareWithLists(client, answer) {
  let compared = 0;
  for (const [name, list] of Object.entries(LISTS)) {
    for (const { count, filters } of figuresIn(answer[name])) {
      const q = writeFilters(filters);
      const query = new URLSearchParams({ q, limit: "1" });
      const listed = await ok(client.get(`${list}/list?${query}`));
      expect([q, listed.count]).toEqual([q, count]);
      compared++;
    }
  }
  return compared;
}

describe("a company at work", () => {
  let company;
  // Forty days ago, all but the last finding came in. Fixes came 38 and 40 days later.
  beforeAll(async () => {
    const noon = DateTime.fromJSDate(ctx.now(), { zone: "Asia/Jakarta" })
      .plus({ days: 1 })
      .set({ hour: 12, minute: 0 });
    world.wait((+noon - +ctx.now()) / 1000);
    company = await companyWith(world, "PT Lengkap", FEATURES);
    const cast = {
      company,
      guardian,
      admin,
      program: await world.program(company),
    };
    const rival = await world.company();
    await findingAt("patch", {
      ...cast,
      company: rival,
      program: await world.program(rival),
    });

    await findingAt("review", cast);
    await findingAt("reject", cast);
    await findingAt("patch", cast, scoring(9.8));
    const risk = await findingAt("patch", cast, scoring(5.3));
    const first = await findingAt("retest", cast);
    const second = await findingAt("retest", cast, scoring(3.7));

    await ctx.db.insert(assets).values(
      [
        ["*.pasar.example", "wildcard"],
        ["https://api.pasar.example:8443", "web"],
        ["192.0.2.0/24", "network"],
        ["quiet.example", "web"],
      ].map(([name, assetType]) => ({
        name,
        assetType,
        companyId: company.companyId,
        createdAt: ctx.now(),
      })),
    );
    const project = await newProject(world, company);
    const on = (host, severity, port?) =>
      result({
        host,
        severity,
        port,
        target: "shop.test",
        rule: `${host}${severity}`,
      });
    const lasting = [
      on("toko.example", "low"),
      on("api.pasar.example", "critical", 443),
      on("api.pasar.example", "medium", 8443),
      on("www.pasar.example", "critical"),
      on("192.0.2.7", "high"),
      on("quiet.example", "informational"),
    ];
    await observe(world, company, project, [
      ...lasting,
      on("toko.example", "high"),
    ]);

    world.wait(38 * DAY);
    await move(guardian, first, "resolve");
    await move(company, risk, "resolve", { reason: "It is being retired" });
    await observe(world, company, project, [...lasting, coverage()]);
    world.wait(2 * DAY);
    await move(guardian, second, "resolve");
    await findingAt("validate", cast);
  });

  test("sees what waits, as its lists count it", async () => {
    const today = await read(company, "today");
    expect(today).toMatchObject({
      findings: {
        decisions: { count: 1 },
        overdue: { count: 1 },
        open: { count: 2 },
      },
      vulnerabilities: { overdue: { count: 3 } },
      steps: null,
    });
    expect(await compareWithLists(company, today)).toBe(4);
  });

  test("sees what was open each day, and no accepted risk as fixed", async () => {
    const trends = await read(company, "trends", { days: 3 });
    const { open, received, accepted_risks, fixed } = trends.findings;
    expect(open.map((day) => Object.values(day.by_severity))).toEqual([
      [1, 1, 1, 1],
      [1, 0, 0, 1],
      [1, 0, 1, 1],
    ]);
    expect([received.count, accepted_risks.count, fixed.all.count]).toEqual([
      1, 1, 2,
    ]);
    const daysOf = ({ seconds }) => seconds && Math.round(seconds / DAY);
    expect(daysOf(fixed.all)).toBe(39);
    expect(Object.values(fixed.by_severity).map(daysOf)).toEqual([
      40,
      null,
      38,
      null,
    ]);
    expect(daysOf(trends.vulnerabilities.fixed.by_severity.high)).toBe(38);
    expect(await compareWithLists(company, trends)).toBe(26);
  });

  test("compares with the period before, in the reader's zone", async () => {
    const trends = await read(company, "trends", {
      days: 2,
      time_zone: "America/New_York",
    });
    const { all, before } = trends.findings.fixed;
    expect([all.count, before.count]).toEqual([1, 1]);
    expect(await compareWithLists(company, trends)).toBe(22);
  });

  test("has a day of 25 hours when the clocks go back, and no day that is yet to come", async () => {
    const { findings } = await read(company, "trends", {
      last_day: "2024-10-27",
      days: 1,
      time_zone: "Europe/Berlin",
    });
    expect(findings.open[0].filters).toEqual({
      open_from: ["2024-10-26T22:00:00.000Z"],
      open_to: ["2024-10-27T22:59:59.999Z"],
    });
    const last_day = jakartaDayOf(addSeconds(ctx.now(), 3 * DAY));
    const later = await read(company, "trends", { last_day, days: 5 });
    expect(later.findings.open).toHaveLength(2);
  });

  test("ranks its assets over findings and scans together", async () => {
    const { assets: ranked } = await read(company, "assets");
    expect(
      ranked.map(({ name, worst, findings, vulnerabilities }) => [
        name,
        worst,
        findings.count,
        vulnerabilities.count,
      ]),
    ).toEqual([
      ["*.pasar.example", "critical", 0, 3],
      ["toko.example", "critical", 2, 1],
      ["192.0.2.0/24", "high", 0, 1],
      ["https://api.pasar.example:8443", "medium", 0, 1],
    ]);
    for (const asset of ranked)
      expect(await compareWithLists(company, asset)).toBe(2);
  });

  test("shows a member only the parts that they may read", async () => {
    const reader = await world.member(company, [
      "finding:read",
      "program:read",
    ]);
    const today = await read(reader, "today");
    expect(today).toMatchObject({
      findings: { decisions: { count: 1 } },
      vulnerabilities: null,
      deadlines: null,
    });
    expect(await compareWithLists(reader, today)).toBe(3);
    expect((await read(reader, "assets")).assets).toMatchObject([
      { name: "toko.example", vulnerabilities: null },
    ]);

    const outsider = await world.member(company, ["program:read"]);
    const nothing = { findings: null, vulnerabilities: null };
    expect(await read(outsider, "today")).toEqual({
      ...nothing,
      deadlines: null,
      steps: [],
    });
    expect(await read(outsider, "trends")).toEqual(nothing);
    expect(await read(outsider, "assets")).toEqual({ assets: [] });
  });

  test("shows a restricted incident's clocks only to those named", async () => {
    const named = await world.member(company, [
      "incident:read",
      "incident:respond",
    ]);
    const other = await world.member(company, ["incident:read"]);
    const id = await newIncident(world, named, { isRestricted: true });
    await ok(
      named.post(`/incident/company/breach/mark/${id}`, {
        known_at: ctx.now().toISOString(),
      }),
    );
    const { deadlines } = await read(named, "today");
    expect(deadlines.map(({ incident }) => incident._id)).toEqual([id, id]);
    expect((await read(other, "today")).deadlines).toEqual([]);
  });

  test.each([
    { days: 0 },
    { days: 367 },
    { last_day: "2026-02-30" },
    { time_zone: "Mars/Base" },
  ])("is refused the period %j", async (query) => {
    expect((await ask(company, "trends", query)).status).toBe(400);
  });
});

describe("a new company", () => {
  const stepsOf = async (client, is_done) =>
    (await read(client, "today")).steps
      .filter((step) => step.is_done === is_done)
      .map(({ name }) => name);

  test("has its steps ticked off, until it is told of a finding", async () => {
    const company = await companyWith(world, "PT Baru", FEATURES);
    expect(await stepsOf(company, true)).toEqual([]);
    const program = await world.program(company);
    expect(await stepsOf(company, false)).toEqual(["scan", "alerts", "team"]);
    await observe(world, company, await newProject(world, company), []);
    await newSource(world, company);
    await inviteTo(company, "Viewer", newAddress());

    const finding = await findingAt("review", { guardian, admin, program });
    expect(await stepsOf(company, false)).toEqual([]);
    await move(admin, finding, "validate");
    expect((await read(company, "today")).steps).toBeNull();
  });

  test("is shown nothing of a feature that it lacks", async () => {
    const company = await world.company();
    expect(await read(company, "today")).toMatchObject({
      vulnerabilities: null,
      deadlines: null,
    });
    expect(await stepsOf(company, false)).toEqual([
      "program",
      "assets",
      "funds",
      "team",
    ]);
  });
});
