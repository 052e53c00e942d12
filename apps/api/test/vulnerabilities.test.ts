import { escapeToolName } from "@ronda/contract";
import { eq, sql } from "drizzle-orm";
import { users } from "../src/modules/accounts/accounts.table";
import { assets } from "../src/modules/assets/assets.table";
import { projectDays, projects } from "../src/modules/projects/projects.table";
import { expireAcceptances } from "../src/modules/vulnerabilities/expire-acceptances";
import { auditEntries } from "../src/platform/audit.table";
import { addSeconds, DAY, jakartaDayOf } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  coverage,
  newProject,
  observe,
  result,
  scanningCompany,
} from "./support/scans";
import { readCsv, readXlsx } from "./support/spreadsheets";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const BASE = "/scan/:role/vulnerability";
const IN_INDONESIAN = { "accept-language": "id" };

const read = (client, path, query = {}, headers = {}) =>
  client.get(`${BASE}/${path}?${new URLSearchParams(query)}`, headers);
const listOf = async (client, query = {}) =>
  (await ok(read(client, "list", query))).vulnerability;
const titlesOf = async (client, query) =>
  (await listOf(client, query)).map(({ title }) => title);
const detailOf = async (client, id, headers = {}) =>
  (await ok(read(client, `detail/${id}`, {}, headers))).vulnerability;
const eventsOf = async (client, id) =>
  (await detailOf(client, id)).history.map(({ type }) => type).reverse();
const act = (client, action, vulnerability, body = {}) =>
  client.post(`/scan/company/vulnerability/${action}`, {
    vulnerability,
    ...body,
  });

const inDays = (days) => jakartaDayOf(addSeconds(ctx.now(), days * DAY));
const named = (title, fields = {}) => result({ title, rule: title, ...fields });
const NOT_REAL = { reason: "A test page" };
const forDays = (days) => ({ reason: "Behind the VPN", until: inDays(days) });

/** A company with one project that has these results. `ids` are by title. */
async function companyWith(...results) {
  const owner = await scanningCompany(world);
  const project = await newProject(world, owner);
  const scan = (...seen) => observe(world, owner, project, seen);
  await scan(...results);
  const rows = await listOf(owner, { limit: 100 });
  const ids = Object.fromEntries(rows.map((row) => [row.title, row._id]));
  return { owner, project, scan, ids };
}

async function openIn(project) {
  const days = await ctx.db
    .select()
    .from(projectDays)
    .where(eq(projectDays.projectId, project))
    .orderBy(projectDays.day);
  return days.at(-1).open.medium;
}

async function auditOf({ companyId }, action) {
  const entries = await ctx.db
    .select()
    .from(auditEntries)
    .where(eq(auditEntries.companyId, companyId));
  return entries
    .filter((entry) => entry.action === action)
    .map(({ details }) => details.changes.map(({ value }) => value.en));
}

describe("the list", () => {
  let owner, project;
  beforeAll(async () => {
    const cves = ["CVE-2021-44228"];
    ({ owner, project } = await companyWith(
      named("Banner", { severity: "informational" }),
      named("Log4Shell", { severity: "critical", cves, package: "log4j-core" }),
      named("Log4j", { severity: "high", cves, tool: "Scan, Inc|100%2C" }),
      named("cookie", { location: "/100%_off", host: "api.test" }),
      named("Listing"),
    ));
    await observe(world, owner, await newProject(world, owner, "App"), [
      named("Other", { severity: "low" }),
    ]);
  });

  test.each([
    ["-severity", "Log4Shell cookie Listing Other Banner"],
    ["title", "Banner cookie Listing Log4Shell Other"],
    ["due_at", /^Log4Shell \w+ \w+ Other Banner$/],
    ["-due_at", /^Other \w+ \w+ Log4Shell Banner$/],
    ["-created_at", /^Other Log4Shell/],
  ])("sorts by %s", async (sort, order) => {
    expect((await titlesOf(owner, { sort })).join(" ")).toMatch(order);
  });

  test.each([
    [{ q: "severity=critical|low" }, ["Log4Shell", "Other"]],
    [{ q: `tool=${escapeToolName("Scan, Inc|100%2C")}` }, ["Log4Shell"]],
    [{ q: "status=closed" }, []],
    [{ search: "cve-2021" }, ["Log4Shell"]],
    [{ search: "j-CORE" }, ["Log4Shell"]],
    [{ search: "api.test" }, ["cookie"]],
    [{ search: "%_" }, ["cookie"]],
  ])("narrows to %j", async (query, titles) => {
    expect(await titlesOf(owner, query)).toEqual(titles);
  });

  test("pages within a project, and names every tool of a row", async () => {
    const page = await ok(
      read(owner, "list", { q: `project=${project}`, limit: 1 }),
    );
    const tools = ["Nuclei", "Scan, Inc|100%2C"];
    expect(page).toMatchObject({
      count: 4,
      totalPage: 4,
      vulnerability: [{ tools }],
    });
    expect(await ok(read(owner, "tool/list"))).toEqual({ tool: tools });
  });

  test("is hidden from another company, and only read by admins and viewers", async () => {
    const [{ _id }] = await listOf(owner);
    const rival = await scanningCompany(world);
    expect(await listOf(rival, { q: `project=${project}` })).toEqual([]);
    expect(await ok(read(rival, "tool/list", { project }))).toEqual({
      tool: [],
    });
    expect(await refusalOf(read(rival, `detail/${_id}`))).toBe("404 not_found");

    for (const reader of [
      await world.user("admin"),
      await world.member(owner, ["scan:read"]),
    ]) {
      expect((await detailOf(reader, _id)).allowed_actions).toEqual([]);
      expect(await refusalOf(act(reader, "undo", [_id]))).toBe("403 forbidden");
    }
  });

  test.each(["group=title", "group=rule:abc", "status=fixed"])(
    "refuses q=%s",
    async (q) => {
      expect(await refusalOf(read(owner, "list", { q }))).toBe("400 malformed");
    },
  );
});

test("a scan's changes are listed as it counts them", async () => {
  const cves = ["CVE-2024-1000"];
  const { owner, scan } = await companyWith(
    named("Gone"),
    named("Same"),
    named("Twin", { cves }),
  );
  const second = await scan(
    coverage(),
    named("Same"),
    named("New"),
    named("Twin", { cves }),
    named("Worse twin", { cves, tool: "Nessus", severity: "high" }),
  );
  const changed = (change) =>
    titlesOf(owner, { q: `scan=${second._id},change=${change}` });

  expect(second).toMatchObject({
    created: 1,
    closed: 1,
    merged: 1,
    updated: 0,
  });
  expect(await changed("created")).toEqual(["New"]);
  expect(await changed("closed")).toEqual(["Gone"]);
  expect(await changed("merged")).toEqual(["Twin"]);
  expect(await changed("updated")).toEqual([]);
  expect(await titlesOf(owner, { q: `scan=${second._id}` })).toEqual([
    "Twin",
    "Gone",
    "New",
  ]);
});

test("each group opens to its rows, whatever its name holds", async () => {
  const odd = " a,b|c=d% ";
  const { owner } = await companyWith(
    named(odd, { host: "a.test", package: odd }),
    named(odd, { host: "b.test", severity: "high" }),
    named("Plain", { host: "a.test", severity: "low" }),
  );
  const expected = {
    title: [
      [odd, 2, "high"],
      ["Plain", 1, "low"],
    ],
    asset: [
      ["b.test", 1, "high"],
      ["a.test", 2, "medium"],
    ],
    package: [
      [null, 2, "high"],
      [odd, 1, "medium"],
    ],
    severity: ["high", "medium", "low"].map((one) => [one, 1, one]),
    project: [["Shop", 3, "high"]],
  };

  for (const [by, groups] of Object.entries(expected)) {
    const { group } = await ok(read(owner, "group/list", { by }));
    expect(group.map((one) => [one.name, one.count, one.severity])).toEqual(
      groups,
    );
    for (const { _id, count } of group)
      expect(await listOf(owner, { q: `group=${_id}` })).toHaveLength(count);
    for (const sort of ["name", "-count", "id"]) {
      const page = await ok(read(owner, "group/list", { by, sort, limit: 1 }));
      expect(page.totalPage).toBe(groups.length);
    }
  }
});

test("what is open is due by its project's days, counted from when it last opened", async () => {
  const late = named("Late", { severity: "critical" });
  const others = [
    named("Early"),
    named("Never", { severity: "informational" }),
  ];
  const { owner, project, scan, ids } = await companyWith(late, ...others);
  const daysOf = ({ due_at, opened_at }) =>
    due_at && (Date.parse(due_at) - Date.parse(opened_at)) / DAY / 1000;
  expect((await listOf(owner)).map(daysOf)).toEqual([7, 60, null]);

  const dueDays = { critical: 1, high: 2, medium: 3, low: 4 };
  await ctx.db
    .update(projects)
    .set({ dueDays })
    .where(eq(projects.id, project));
  world.wait(2 * DAY);
  expect(await titlesOf(owner, { q: "overdue=true" })).toEqual(["Late"]);
  expect(await titlesOf(owner, { q: "overdue=false" })).toEqual([
    "Early",
    "Never",
  ]);
  expect(await ok(read(owner, "count"))).toEqual({
    severity: { critical: 1, high: 0, medium: 1, low: 0, informational: 1 },
    overdue: 1,
  });

  await scan(coverage(), ...others);
  expect(await detailOf(owner, ids.Late)).toMatchObject({
    status: "closed",
    due_at: null,
    is_overdue: false,
  });
  await scan(late);
  expect(await detailOf(owner, ids.Late)).toMatchObject({
    status: "open",
    is_overdue: false,
  });
});

describe("decisions", () => {
  test.each([
    [
      "false-positive",
      "false_positive",
      "false_positive",
      ["source_gone", "source_back"],
    ],
    ["accept-risk", "accepted_risk", "closed", ["closed", "reopened"]],
  ])(
    "%s stands across a re-import, closing and return",
    async (action, status, whileGone, events) => {
      const { owner, project, scan, ids } = await companyWith(named("A"));
      const statusOf = async () => (await detailOf(owner, ids.A)).status;
      expect(await ok(act(owner, action, [ids.A], forDays(30)))).toEqual({
        changed: 1,
      });
      expect(await openIn(project)).toBe(0);

      await scan(coverage(), named("A"));
      expect(await statusOf()).toBe(status);
      await scan(coverage());
      expect(await statusOf()).toBe(whileGone);
      await scan(coverage(), named("A"));
      expect(await detailOf(owner, ids.A)).toMatchObject({
        status,
        reason: "Behind the VPN",
        due_at: null,
      });

      await ok(act(owner, "undo", [ids.A]));
      expect(await detailOf(owner, ids.A)).toMatchObject({
        status: "open",
        reason: null,
        accepted_until: null,
      });
      expect(await eventsOf(owner, ids.A)).toEqual([
        "created",
        "decided",
        ...events,
        "undecided",
      ]);
      expect(await openIn(project)).toBe(1);
    },
  );

  test("an expired acceptance is open at once, and recorded once", async () => {
    const { owner, project, ids } = await companyWith(named("A"), named("B"));
    const accepted = forDays(1);
    await ok(act(owner, "accept-risk", [ids.A], accepted));
    await ok(act(owner, "accept-risk", [ids.B], forDays(5)));
    expect((await detailOf(owner, ids.A)).accepted_until).toBe(accepted.until);

    world.wait(DAY);
    expect(await detailOf(owner, ids.A)).toMatchObject({
      status: "open",
      decision: null,
      accepted_until: null,
      allowed_actions: ["assign", "false_positive", "accept_risk"],
    });
    await Promise.all([expireAcceptances(ctx), expireAcceptances(ctx)]);
    expect(await eventsOf(owner, ids.A)).toEqual([
      "created",
      "decided",
      "expired",
    ]);
    expect(await openIn(project)).toBe(1);

    world.wait(5 * DAY);
    await ok(act(owner, "accept-risk", [ids.B], forDays(5)));
    expect(await eventsOf(owner, ids.B)).toEqual([
      "created",
      "decided",
      "expired",
      "decided",
    ]);
  });

  test("one needs a reason, and an expiry after today", async () => {
    const { owner, ids } = await companyWith(named("A"));
    expect(
      await invalidIn(act(owner, "false-positive", [ids.A], { reason: " " })),
    ).toEqual(["reason"]);
    expect(
      await invalidIn(act(owner, "accept-risk", [ids.A], forDays(0))),
    ).toEqual(["until"]);
    for (const chosen of [
      [],
      {},
      { query: "severity=low", count: 1 },
      { q: "colour=red", count: 1 },
    ])
      expect(
        (await act(owner, "false-positive", chosen, NOT_REAL)).status,
      ).toBe(422);
  });

  test("chosen ids change all or none", async () => {
    const { owner, ids } = await companyWith(named("A"), named("B"));
    const rival = await companyWith(named("Theirs"));
    const mark = (...chosen) => act(owner, "false-positive", chosen, NOT_REAL);

    expect(await refusalOf(mark(ids.A, rival.ids.Theirs))).toBe(
      "404 not_found",
    );
    const race = await Promise.all([mark(ids.B), mark(ids.B)]);
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await refusalOf(mark(ids.A, ids.B))).toBe("409 stale");
    expect(await titlesOf(owner, { q: "status=open" })).toEqual(["A"]);
    expect(await auditOf(owner, "scan.decided")).toEqual([
      ["False positive", "1"],
    ]);
  });

  test("a filter reaches every page and project, unless its list has changed", async () => {
    const many = Array.from({ length: 1200 }, (_, n) => named(`Noise ${n}`));
    const { owner, ids } = await companyWith(named("Kept"), ...many);
    const rival = await companyWith(named("Noise"));
    await ok(act(owner, "false-positive", [ids["Noise 0"]], NOT_REAL));
    await observe(world, owner, await newProject(world, owner), [
      named("Noise"),
    ]);
    const accept = (count) =>
      act(owner, "accept-risk", { search: "noise", count }, forDays(9));

    expect(await refusalOf(accept(1200))).toBe("409 stale");
    expect(await ok(accept(1201))).toEqual({ changed: 1200 });
    expect(await titlesOf(owner, { q: "status=open|false_positive" })).toEqual([
      "Kept",
      "Noise 0",
    ]);
    expect(await titlesOf(rival.owner, { q: "status=open" })).toEqual([
      "Noise",
    ]);
  });
});

test("an assignee is a colleague who may read scans, for as long as they may", async () => {
  const { owner, ids } = await companyWith(named("A"), named("B"), named("C"));
  const reader = await world.member(owner, ["scan:read"]);
  const outsider = await world.member(owner, ["finding:read"]);
  const assign = (chosen, assignee) =>
    act(owner, "assign", chosen, { assignee });
  const givenTo = (client, who) => titlesOf(client, { q: `assignee=${who}` });

  const { assignee: offered } = await ok(read(owner, "assignee/list"));
  expect(offered.map(({ _id }) => _id).sort()).toEqual(
    [owner.id, reader.id].sort(),
  );
  for (const { id } of [
    outsider,
    await scanningCompany(world),
    await world.user("admin"),
  ])
    expect(await invalidIn(assign([ids.A], id))).toEqual(["assignee"]);

  expect(await ok(assign([ids.A, ids.B], reader.id))).toEqual({ changed: 2 });
  expect(await ok(assign([ids.A], reader.id))).toEqual({ changed: 0 });
  expect((await ok(reader.get("/user/notification"))).count).toBe(1);
  await ok(assign([ids.B], null));
  expect((await auditOf(owner, "scan.assigned")).sort()).toEqual([
    ["1"],
    ["2"],
  ]);
  expect(await auditOf(owner, "scan.decided")).toEqual([]);
  expect(await givenTo(reader, "me")).toEqual(["A"]);
  expect(await givenTo(owner, "none")).toEqual(["B", "C"]);
  expect((await detailOf(owner, ids.A)).history[0]).toMatchObject({
    type: "assigned",
    actor: { _id: owner.id },
    assignee: { _id: reader.id },
  });

  const [{ companyRoleId }] = await ctx.db
    .select()
    .from(users)
    .where(eq(users.id, outsider.id));
  await ctx.db
    .update(users)
    .set({ companyRoleId })
    .where(eq(users.id, reader.id));
  expect((await detailOf(owner, ids.A)).assignee).toBeNull();
  expect(await givenTo(owner, reader.id)).toEqual([]);
  expect(await givenTo(owner, "none")).toEqual(["A", "B", "C"]);
});

test("results of one title and place are told apart in the list, a search and an export", async () => {
  const { owner } = await companyWith(
    result({ matcher: "x-frame-options" }),
    result({ method: "POST", parameter: "q" }),
  );
  const particularsOf = async (query) =>
    (await listOf(owner, query)).map((row) => row.particulars).sort();
  const both = ["POST · q", "x-frame-options"];

  expect(await particularsOf({})).toEqual(both);
  expect(await particularsOf({ search: "X-Frame" })).toEqual([
    "x-frame-options",
  ]);
  const [header, ...rows] = readCsv((await read(owner, "export")).bytes);
  expect(rows.map((row) => row[header.indexOf("Particulars")]).sort()).toEqual(
    both,
  );
});

test("a detail holds what each tool said, in the reader's language", async () => {
  const cves = ["CVE-2024-2000"];
  const title = { en: "Injection", id: "Injeksi" };
  const evidence = "<script>\0\u202e";
  const { owner, scan, ids } = await companyWith(
    result({
      title,
      cves,
      evidence,
      weakness: "CWE-89",
      remediation: { en: "Bind", id: "Ikat" },
    }),
  );
  const second = await scan(
    coverage(),
    result({
      tool: "Trivy",
      cves,
      fixedVersion: "2.0",
      description: "x".repeat(30_000),
    }),
  );

  expect(await detailOf(owner, ids.Injection, IN_INDONESIAN)).toMatchObject({
    title: "Injeksi",
    status: "open",
    weakness: { id: "CWE-89", label: "Injeksi SQL (SQLi)" },
    source_count: 2,
    sources: [
      {
        tool: "Trivy",
        is_reported: true,
        last_scan: second._id,
        fixed_version: "2.0",
        description: `${"x".repeat(20_000)}…`,
      },
      { tool: "Nuclei", is_reported: false, remediation: "Ikat", evidence },
    ],
    history: [
      { type: "merged", tool: "Trivy", scan: second._id },
      { type: "created" },
    ],
  });
});

describe("an asset of the inventory", () => {
  const PLACES = {
    shop: { host: "shop.test", port: 443 },
    admin: { host: "shop.test", port: 8443 },
    deep: { host: "a.b.shop.test" },
    lookalike: { host: "evilshop.test" },
    local: { host: "shop.co.id" },
    machine: { host: "db.corp.test", aliases: ["192.0.2.15"] },
    six: { host: "2001:db8::5" },
    image: { host: undefined, target: "Registry.test/shop:1.2" },
    registry: { host: "registry.test" },
  };
  let owner, ids;
  beforeAll(async () => {
    const results = Object.entries(PLACES).map(([title, place]) =>
      named(title, place),
    );
    await companyWith(...results);
    ({ owner, ids } = await companyWith(...results));
  });
  afterEach(() => ctx.db.delete(assets));

  async function add(name, assetType = "web") {
    const row = {
      companyId: owner.companyId,
      name,
      assetType,
      createdAt: ctx.now(),
    };
    return (await ctx.db.insert(assets).values(row).returning())[0].id;
  }
  const assetOf = async (title) =>
    (await detailOf(owner, ids[title])).inventory_asset?.name;

  test.each([
    ["shop.test", ["admin", "shop"]],
    ["https://SHOP.test/cart", ["admin", "shop"]],
    ["shop.test:8443", ["admin"]],
    ["shop.test:99999999999", []],
    ["*.shop.test", ["deep"]],
    ["*shop.test", ["admin", "deep", "shop"]],
    ["shop.*", ["admin", "local", "shop"]],
    ["d*.corp.test", ["machine"]],
    ["shop.co.id, db.corp.test", ["local", "machine"]],
    ["192.0.2.15", ["machine"]],
    ["192.0.2.0/28", ["machine"]],
    ["192.0.2.16-30", []],
    ["2001:db8::/32", ["six"]],
    ["registry.test/shop:1.2", ["image"], "other"],
    ["The (new) office's Wi-Fi", [], "other"],
  ])("%s holds %j, and is theirs", async (name, titles, type = "web") => {
    const id = await add(name, type);
    expect(await titlesOf(owner, { q: `asset=${id}` })).toEqual(titles);
    for (const title of Object.keys(PLACES))
      expect(await assetOf(title)).toBe(
        titles.includes(title) ? name : undefined,
      );
  });

  test("the closest of several is named", async () => {
    for (const name of ["*.test", "*.shop.test", "shop.test", "shop.test:8443"])
      await add(name);
    expect(await assetOf("admin")).toBe("shop.test:8443");
    expect(await assetOf("shop")).toBe("shop.test");
    expect(await assetOf("deep")).toBe("*.shop.test");
  });

  test("holds nothing of another company, even for an admin", async () => {
    const q = `asset=${await add("shop.co.id")}`;
    const rows = await listOf(await world.user("admin"), { q });
    expect(rows.map(({ _id }) => _id)).toEqual([ids.local]);
  });
});

describe("an export", () => {
  test("holds every page of the filtered list, as text, and is audited", async () => {
    const many = Array.from({ length: 600 }, (_, n) => named(`Row ${n}`));
    const { owner } = await companyWith(
      named("=1+1", { severity: "high", port: 443 }),
      named("Left out", { severity: "low" }),
      ...many,
    );
    const q = "severity=high|medium";

    const rows = readCsv((await read(owner, "export", { q })).bytes);
    expect(rows).toHaveLength(602);
    expect(rows[1].slice(0, 6)).toEqual([
      "'=1+1",
      "High",
      "Open",
      "Shop",
      "shop.test",
      "443",
    ]);
    const sheet = readXlsx(
      (await read(owner, "export", { q, format: "xlsx" }, IN_INDONESIAN)).bytes,
    );
    expect(sheet[1].slice(0, 2)).toMatchObject([
      { t: "s", v: "=1+1" },
      { v: "Tinggi" },
    ]);
    expect((await auditOf(owner, "scan.exported")).sort()).toEqual([
      ["csv", "601"],
      ["xlsx", "601"],
    ]);
  });

  test("too long for a workbook is refused, with the limits", async () => {
    const { owner, project } = await companyWith();
    await ctx.db.execute(sql`
      insert into vulnerabilities (project_id, title, severity, names, cves, created_at, opened_at)
      select ${project}, 'Row', 'low', '{}', '{}', now(), now() from generate_series(0, 20000)`);

    const { status, body } = await read(owner, "export", { format: "xlsx" });
    expect(status).toBe(413);
    expect(body.message).toMatch(/20,001.*20,000.*100,000/);
  });
});
