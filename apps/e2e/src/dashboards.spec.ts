import { writeFilters } from "@ronda/contract";
import {
  ADMIN_QUEUES,
  FINANCE_QUEUES,
  GUARDIAN_FINDINGS,
  GUARDIAN_PROGRAMS,
  LEDGER_TOTALS,
} from "@ronda/domain";
import { expect, test } from "./support";

// Other tests change these lists meanwhile. So here each link must ask for its
// figure's filters, and the API's tests compare the numbers.
async function expectAsks(page, link, terms) {
  const asked = page.waitForRequest((request) => {
    const { pathname, searchParams } = new URL(request.url());
    const sent = (searchParams.get("q") ?? "").split(",");
    const isPage = pathname.endsWith("/list") && searchParams.has("page");
    return isPage && terms.every((term) => sent.includes(term));
  });
  await link.click();
  await asked;
  await page.goBack();
}

const termsOf = (filters) => writeFilters(filters).split(",");
const figure = (page, label) =>
  page.getByRole("main").getByRole("link", { name: new RegExp(`^${label}`) });

test("each of staff's figures opens its own list", async ({ openAs }) => {
  const page = await openAs("admin");
  const growth = page.waitForRequest("**/dashboard/growth?*");
  await page.goto("/di/dashboard");
  const period = new URL((await growth).url()).searchParams;
  const during = (field) => ({
    [`${field}_from`]: period.get("since"),
    [`${field}_to`]: period.get("until"),
  });

  for (const [label, filters] of Object.entries({
    "Waiting for triage": ADMIN_QUEUES.triage,
    "Overdue responses": ADMIN_QUEUES.overdue,
    "Appeals to answer": ADMIN_QUEUES.appeals,
    "Programs to approve": ADMIN_QUEUES.programs,
    "Identity checks": ADMIN_QUEUES.identities,
    "Requests to answer": ADMIN_QUEUES.requests,
    "Incidents that call": ADMIN_QUEUES.incidents,
    "Scans that failed": ADMIN_QUEUES.scans,
    "Top-ups to receive": FINANCE_QUEUES.top_ups,
    "Orders for a second": FINANCE_QUEUES.orders,
    "Refunds to transfer": FINANCE_QUEUES.refunds,
    "Withdrawals to approve": FINANCE_QUEUES.requested,
    "Withdrawals to batch": FINANCE_QUEUES.approved,
    "Withdrawals awaiting": FINANCE_QUEUES.processing,
    "Money in": { ...LEDGER_TOTALS.money_in, ...during("created") },
    "Money out": { ...LEDGER_TOTALS.money_out, ...during("created") },
    "Net cash flow": { ...LEDGER_TOTALS.net, ...during("created") },
    "Platform fees": { ...LEDGER_TOTALS.fees, ...during("created") },
    "Companies \\d": during("created"),
    "Guardians \\d": during("created"),
    "Programs \\d": during("created"),
    "Findings \\d": during("submitted"),
  })) {
    await test.step(label, () =>
      expectAsks(page, figure(page, label), termsOf(filters)),
    );
  }

  await test.step("a day of a chart", async () => {
    const chart = page.getByRole("region", { name: "Findings", exact: true });
    await chart.getByRole("slider").press("ArrowLeft");
    const dayBefore = new Date(Date.parse(period.get("until")) - 86_400_000);
    await expectAsks(
      page,
      chart.getByRole("link", { name: /^New so far/ }),
      termsOf({
        ...during("submitted"),
        submitted_to: dayBefore.toISOString(),
      }),
    );
  });
});

test("each of a company's figures opens its own list", async ({ openAs }) => {
  const page = await openAs("company");
  const answers = ["today", "trends"].map(async (part) => {
    const answer = await page.waitForResponse(`**/overview/company/${part}*`);
    return (await answer.json()).data;
  });
  await page.goto("/dc/dashboard/overview");
  const [today, { findings, vulnerabilities }] = await Promise.all(answers);

  await test.step("an overdue fix's title has room", async () => {
    const table = page.getByRole("table", { name: "Overdue fixes" });
    await expect(table.getByRole("columnheader")).toHaveText([
      "Title",
      "Severity",
      "Due",
    ]);
  });

  const inCard = (name, label) =>
    page.getByRole("region", { name }).getByRole("link", { name: label });
  const scans = "Time to fix vulnerabilities";
  for (const [link, { filters }] of [
    [figure(page, "Decisions waiting"), today.findings.decisions],
    [figure(page, "Overdue fixes"), today.findings.overdue],
    [figure(page, "Overdue vulnerabilities"), today.vulnerabilities.overdue],
    [figure(page, "Accepted as risks"), findings.accepted_risks],
    [
      inCard("Time to fix findings", "The period before"),
      findings.fixed.before,
    ],
    [inCard(scans, "This period"), vulnerabilities.fixed.all],
    [inCard(scans, "High"), vulnerabilities.fixed.by_severity.high],
  ]) {
    await expectAsks(page, link, termsOf(filters));
  }
});

test("each of a guardian's figures opens its own list", async ({ openAs }) => {
  const page = await openAs("guardian", "/dg/dashboard");

  for (const [label, filters] of Object.entries({
    "Needs more information": GUARDIAN_FINDINGS.questions,
    "Fixes to retest": GUARDIAN_FINDINGS.retests,
    "Shares offered": GUARDIAN_FINDINGS.offers,
    "Drafts to finish": GUARDIAN_FINDINGS.drafts,
    "Open findings": GUARDIAN_FINDINGS.open,
    "View all .+: Assignments": GUARDIAN_PROGRAMS.assignments,
    "View all .+: New and changed": GUARDIAN_PROGRAMS.news,
  })) {
    await test.step(label, () =>
      expectAsks(page, figure(page, label), termsOf(filters)),
    );
  }
});
