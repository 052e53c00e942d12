import { writeFilters } from "@ronda/contract";
import {
  ADMIN_QUEUES,
  FINANCE_QUEUES,
  GUARDIAN_FINDINGS,
  GUARDIAN_PROGRAMS,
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
    "Refunds to transfer": FINANCE_QUEUES.refunds,
    "Withdrawals to batch": FINANCE_QUEUES.approved,
    "Money in": { flow: "in", ...during("created") },
    "Companies \\d": during("created"),
    "Guardians \\d": during("created"),
    "Programs \\d": during("created"),
    "Findings \\d": during("submitted"),
  })) {
    await test.step(label, () =>
      expectAsks(page, figure(page, label), termsOf(filters)),
    );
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
