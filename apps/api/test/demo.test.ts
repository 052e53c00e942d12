import { writeFilters } from "@ronda/contract";
import {
  ADMIN_QUEUES,
  ALERT_STATUSES,
  FINANCE_QUEUES,
  FINDING_STATUSES,
  GUARDIAN_FINDINGS,
  GUARDIAN_PROGRAMS,
  KYC_STATUSES,
  LEDGER_TOTALS,
  sum,
  VULNERABILITY_STATUSES,
  WITHDRAWAL_STATUSES,
} from "@ronda/domain";
import { demoFacts } from "../src/demo/demo-facts";
import { seedDemo } from "../src/demo/seed-demo";
import { faultsIn } from "./support/books";
import { invalidIn, ok } from "./support/client";
import { incomeOf, REPORT } from "./support/findings";
import { logOf, WEBHOOK } from "./support/webhooks";
import { createWorld } from "./support/world";

const world = await createWorld({}, { isDemo: true });
await seedDemo(world.ctx, () => {});

async function as(handle) {
  const body = {
    email: `${handle}@ronda.test`,
    password: "Ronda-Demo-Malam-7",
  };
  const { access_token } = await ok(
    world.visitor.post("/user/auth/sign-in", body),
  );
  const me = await ok(
    world.visitor.get("/user/auth/me", {
      authorization: `Bearer ${access_token}`,
    }),
  );
  return { ...(await world.signedIn(me._id)), me };
}
const programsOf = async (client, q) =>
  (await ok(client.get(`/bugbounty/:role/program/list?q=${q}`)))
    .bugbountyprogram;

test("the guardians are as documented", async () => {
  const [first, second] = [await as("guardian"), await as("guardian2")];
  expect([first.me.is_verified_kyc, second.me.is_verified_kyc]).toEqual([
    true,
    false,
  ]);
  expect((await incomeOf(first)).total_balance).toBeGreaterThanOrEqual(
    1_000_000,
  );
  expect(
    await programsOf(first, "type=cpp,status=open,membership=accepted"),
  ).toHaveLength(1);
  expect(
    (await ok(first.get("/wallet/guardian/bank-account/list"))).count,
  ).toBe(1);
  expect(await programsOf(second, "is_private=true")).toEqual([]);
  const { by_status } = await ok(first.get(`${REPORT}/count`));
  expect(FINDING_STATUSES.filter((status) => !by_status[status])).toEqual([]);
});

test("the companies are as documented", async () => {
  const [first, second] = [await as("company"), await as("company2")];
  expect(first.me.stateCompany.app.data).toEqual({
    incident_response: true,
    scan: true,
  });
  expect(second.me.stateCompany.app.data).toEqual({
    incident_response: false,
    scan: false,
  });
  const bounties = await programsOf(first, "type=bbp,status=open");
  expect(bounties.map(({ is_private }) => is_private).sort()).toEqual([
    false,
    true,
  ]);
  for (const { triage_by, budget } of bounties) {
    expect(triage_by).toBe("staff");
    expect(budget.available).toBeGreaterThan(100_000_000);
  }
});

test("a year of findings leaves the books balanced", async () => {
  const list = await ok(
    (await as("admin")).get(`${REPORT}/list?sort=created_at`),
  );
  const days =
    (Date.now() - Date.parse(list.bugbountyprogramreport[0].created_at)) /
    86_400_000;
  expect(list.count).toBeGreaterThan(250);
  expect(days).toBeGreaterThan(335);
  expect(await faultsIn(world)).toEqual([]);
});

test("finance has withdrawals in every status, and one program owes", async () => {
  const finance = await as("finance");
  const { withdraw } = await ok(
    finance.get("/wallet/internal/withdraw/list?limit=100"),
  );
  expect(new Set(withdraw.map(({ status }) => status))).toEqual(
    new Set(WITHDRAWAL_STATUSES),
  );
  expect(await programsOf(finance, "status=hold")).toMatchObject([
    { funding: "unfunded" },
  ]);
});

test("data that has users is left alone, and only the demo offers its accounts", async () => {
  await seedDemo(world.ctx, () => {
    throw new Error("Seeded twice");
  });
  expect((await demoFacts(world.ctx)).accounts).toHaveLength(7);
  expect((await ok(world.visitor.get("/config"))).demo).toBeNull();
});

test("the back-office has identity checks in every state, and a team to look at", async () => {
  const { userguardian } = await ok(
    (await as("admin")).get("/user/internal/guardian/list?limit=100"),
  );
  expect(new Set(userguardian.map(({ kyc_status }) => kyc_status))).toEqual(
    new Set(KYC_STATUSES),
  );
  const { member } = await ok(
    (await as("company")).get("/user/company/member/list"),
  );
  expect(member.map(({ role }) => role.name).sort()).toEqual([
    "Engineer",
    "Manager",
    "Owner",
    "Viewer",
  ]);
});

test("incidents are closed, restricted and against the clock, and the map has figures", async () => {
  const [company, admin] = await Promise.all(["company", "admin"].map(as));
  const { incident } = await ok(
    company.get("/incident/company/incident/list?sort=created_at"),
  );
  expect(
    incident.map((one) => [
      one.phase,
      one.is_restricted,
      !!one.staff_called_at,
    ]),
  ).toEqual([
    ["closed", false, false],
    ["eradication", true, false],
    ["eradication", false, true],
  ]);
  const { breach } = await ok(
    admin.get(`/incident/internal/breach/detail/${incident[2]._id}`),
  );
  expect(breach.notices.filter((one) => !one.sent_at)).toHaveLength(2);
  const { alert } = await ok(
    company.get("/incident/company/alert/list?limit=100"),
  );
  expect(new Set(alert.map((one) => one.status))).toEqual(
    new Set(ALERT_STATUSES),
  );
  const map = await ok(
    world.visitor.get("/incident/public/threat-map/detail?days=30"),
  );
  expect(map.is_demo).toBe(true);
  expect(new Set(map.origins.map((one) => one.country)).size).toBe(10);
});

test("its mail stays in its mailbox, although an SMTP server is set", async () => {
  const email = "newcomer@ronda.test";
  expect(await world.mailTo(email)).toEqual([]);
  const { mail } = await ok(
    world.visitor.get(`/mail/public/mailbox/list?search=${email}`),
  );
  expect(mail).toMatchObject([
    {
      to: email,
      action: { path: expect.stringMatching(/^\/welcome\/\w{64}$/) },
    },
  ]);
});

test("its webhook has deliveries that were taken and refused, and none waiting", async () => {
  const company = await as("company");
  const [hook] = (await ok(company.get(`${WEBHOOK}/list`))).webhook;
  const outcomes = (await logOf(company, hook)).map(
    ({ status, answer_status }) => `${status} ${answer_status}`,
  );
  expect(new Set(outcomes)).toEqual(new Set(["delivered 200", "failed 503"]));
  expect(hook.pause_cause).toBe("person");
});

describe("the company's scans", () => {
  const read = async (path) =>
    ok((await as("company")).get(`/scan/company/${path}`));

  test("have all ended, with one failure, and leave no job to run", async () => {
    const { scan } = await read("scan/list?limit=100");
    expect(scan.filter(({ status }) => status !== "done")).toMatchObject([
      { status: "failed", file_name: "trivy.json" },
    ]);
    expect(new Set(scan.map(({ engine, format }) => engine ?? format))).toEqual(
      new Set(["ronda", "nuclei", "zap-json", "trivy", "nmap", null]),
    );
    expect(scan.some(({ reopened }) => reopened)).toBe(true);
    expect(scan.some(({ program_id }) => program_id)).toBe(true);
    for (const name of ["scan", "scan_import"])
      expect(await world.ctx.jobs.runNext(name, async () => {})).toBe(false);
    expect((await read("schedule/list")).schedule).toMatchObject([
      { is_paused: true },
    ]);
  });

  test("leave vulnerabilities of every kind", async () => {
    const { vulnerability: all } = await read("vulnerability/list?limit=100");
    const where = (is) => all.filter(is);
    expect(new Set(all.map(({ status }) => status))).toEqual(
      new Set(VULNERABILITY_STATUSES),
    );
    expect(where(({ is_overdue }) => is_overdue)).not.toEqual([]);
    expect(where(({ assignee }) => assignee)).toHaveLength(3);
    expect(where(({ tools }) => tools.length > 1)).toMatchObject([
      { cves: ["CVE-2023-48795"] },
    ]);
    expect(
      where(({ location }) =>
        location?.includes("promo.dompetkirana.example/.git"),
      ),
    ).toMatchObject([{ port: 80, status: "open" }]);
  });

  test("move the trend, and propose assets", async () => {
    const { project } = await read("project/list?search=sites");
    const { trend } = await read(`project/trend/${project[0]._id}`);
    const states = new Set(trend.map(({ open }) => JSON.stringify(open)));
    expect(states.size).toBeGreaterThan(8);
    const { surface } = await read(
      `surface/list/${project[0]._id}?q=state=new`,
    );
    expect(surface.map(({ name }) => name)).toContain(
      "pages.dompetkirana.example",
    );
  });

  test("rest on a proved domain and an approved range", async () => {
    const { domains, ranges } = await read("ownership/list");
    expect(domains.map(({ status }) => status).sort()).toEqual([
      "pending",
      "proved",
    ]);
    expect(ranges).toMatchObject([{ revocation: null }]);
  });

  test("already know of a finding that waits for triage", async () => {
    const admin = await as("admin");
    const { bugbountyprogramreport: waiting } = await ok(
      admin.get(`${REPORT}/list?q=status=submit&limit=100`),
    );
    const known = [];
    for (const { _id } of waiting)
      known.push(
        ...(await ok(admin.get(`${REPORT}/known/${_id}`))).vulnerability,
      );
    expect(known.map(({ title }) => title)).toContain("External Redirect");
  });
});

describe("each figure of a dashboard counts its list", () => {
  const PROGRAMS = "/bugbounty/:role/program/list";
  const LISTS = {
    triage: `${REPORT}/list`,
    overdue: `${REPORT}/list`,
    appeals: `${REPORT}/list`,
    findings: `${REPORT}/list`,
    programs: PROGRAMS,
    identities: "/user/internal/guardian/list",
    guardians: "/user/internal/guardian/list",
    companies: "/user/internal/company/list",
    requests: "/quotation/internal/inbox/list",
    incidents: "/incident/internal/incident/list",
    scans: "/scan/internal/scan/list",
    top_ups: "/wallet/internal/top-up/list",
    orders: "/wallet/internal/order/list",
    refunds: "/wallet/internal/order/list",
    requested: "/wallet/internal/withdraw/list",
    approved: "/wallet/internal/withdraw/list",
    processing: "/wallet/internal/withdraw/list",
  };
  const listed = (client, path, filters, more = "") =>
    ok(client.get(`${path}?limit=100&q=${writeFilters(filters)}${more}`));
  const rowsOf = (list) => Object.values(list).find(Array.isArray) ?? [];
  const daysAgo = (days) =>
    new Date(world.ctx.now().getTime() - days * 86_400_000).toISOString();

  test("staff's queues, each led by its oldest row", async () => {
    const admin = await as("admin");
    const work = await ok(admin.get("/bugbounty/internal/dashboard/work"));
    const heads = { ...work.admin, ...work.finance };
    const sorts = {
      triage: "submitted_at",
      appeals: "submitted_at",
      overdue: "due_at",
      programs: "changed_at",
      identities: "kyc_submitted_at",
    };
    for (const [name, filters] of Object.entries({
      ...ADMIN_QUEUES,
      ...FINANCE_QUEUES,
    })) {
      const sort = `&sort=${sorts[name] ?? "created_at"}`;
      const list = await listed(admin, LISTS[name], filters, sort);
      const { count, oldest } = heads[name];
      expect([name, count, oldest?.path.split("/").at(-1)]).toEqual([
        name,
        list.count,
        rowsOf(list)[0]?._id,
      ]);
    }
    const page = await ok(admin.get("/wallet/internal/queue/summary"));
    for (const [name, { count, oldest }] of Object.entries(work.finance))
      expect(page[name]).toMatchObject({
        count,
        oldest_at: oldest?.at ?? null,
      });
    expect(work.admin.triage.count).toBeGreaterThan(1);
    expect(work.finance.requested.count).toBeGreaterThan(0);
  });

  test("finance gets no figure of a list that it cannot open", async () => {
    const finance = await as("finance");
    const get = (part) =>
      ok(finance.get(`/bugbounty/internal/dashboard/${part}`));
    expect((await get("work")).admin).toBeNull();
    expect((await get("growth")).findings).toBeNull();
  });

  test("a period that ends before it starts is refused", async () => {
    const answer = (await as("admin")).get(
      `/bugbounty/internal/dashboard/growth?since=${daysAgo(1)}&until=${daysAgo(2)}`,
    );
    expect(await invalidIn(answer)).toEqual(["since"]);
  });

  test.each([7, 365])("growth over %i days", async (days) => {
    const admin = await as("admin");
    const [since, until] = [daysAgo(days), daysAgo(0)];
    const growth = await ok(
      admin.get(
        `/bugbounty/internal/dashboard/growth?since=${since}&until=${until}&days=${days}`,
      ),
    );
    for (const name of ["companies", "guardians", "programs", "findings"]) {
      const field = name === "findings" ? "submitted" : "created";
      const upTo = async (end) => {
        const period = { [`${field}_from`]: since, [`${field}_to`]: end };
        return (await listed(admin, LISTS[name], period)).count;
      };
      const { count, by_day } = growth[name];
      const all = await upTo(until);
      expect([name, count, sum(by_day), sum(by_day.slice(0, -3))]).toEqual([
        name,
        all,
        all,
        await upTo(daysAgo(3)),
      ]);
    }
    expect(growth.findings.count).toBeGreaterThan(0);
  });

  test.each([30, 365])("money over %i days, to the rupiah", async (days) => {
    const finance = await as("finance");
    const period = { created_from: daysAgo(days), created_to: daysAgo(0) };
    const totalsOf = (filters) =>
      listed(finance, "/wallet/internal/ledger/summary", filters);
    const totals = await totalsOf(period);
    for (const [name, own] of Object.entries(LEDGER_TOTALS)) {
      const filters = { ...own, ...period };
      const list = await listed(
        finance,
        "/wallet/internal/ledger/list",
        filters,
      );
      const amounts = list.entry
        .flatMap(({ lines }) => lines)
        .filter(({ account }) => account === (name === "fees" ? name : "bank"))
        .map(({ amount }) =>
          name === "money_in" || name === "net" ? -amount : amount,
        );
      expect([name, sum(amounts), (await totalsOf(filters))[name]]).toEqual([
        name,
        totals[name],
        totals[name],
      ]);
    }
    expect(totals.money_in).toBeGreaterThan(0);
    expect(totals.net).toBe(totals.money_in - totals.money_out);
  });

  test.each([
    ["guardian", true],
    ["guardian2", false],
  ])("%s's findings, programs and next steps", async (handle, isSetUp) => {
    const guardian = await as(handle);
    const work = await ok(guardian.get("/bugbounty/guardian/dashboard/work"));
    for (const [figures, path, all] of [
      [work.findings, LISTS.findings, GUARDIAN_FINDINGS],
      [work.programs, PROGRAMS, GUARDIAN_PROGRAMS],
    ]) {
      for (const [name, filters] of Object.entries(all)) {
        const { count } = await listed(guardian, path, filters);
        expect([name, figures[name].count]).toEqual([name, count]);
      }
    }
    for (const [name, filters] of Object.entries(GUARDIAN_FINDINGS)) {
      const sort = "&sort=status_changed_at";
      const [first] = rowsOf(
        await listed(guardian, LISTS.findings, filters, sort),
      );
      expect(work.findings[name].oldest?.path.split("/").at(-1)).toBe(
        first?._id,
      );
    }
    expect(work.steps).toMatchObject({
      identity: isSetUp,
      bank_account: isSetUp,
    });
  });
});
