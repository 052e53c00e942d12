import { createHash } from "node:crypto";
import { clientOf } from "./demo-server.mjs";
import { percentile, rounded, verdict } from "./statistics.mjs";

const MOST_GROWTH = 1.5;
/** As many as fit in the time, within these bounds. */
const WARM_UP = { least: 1, most: 30, ms: 2000 };
const MEASURE = { least: 20, most: 400, ms: 15_000 };

/** Each has the same findings at either size. */
export const OWNER = "owner-5";
const GUARDIAN = "guardian-110";

const today = new Date().toISOString().slice(0, 10);
/** In the address of one finding, of that owner's company. */
const rare = createHash("md5").update("5042").digest("hex").slice(0, 12);

/** @param {string} role */
const findings = (role) => `/bugbounty/${role}/program/report`;
const [ours, mine, all] = ["company", "guardian", "internal"].map(findings);
const board = "/bugbounty/guardian/leaderboard/list";

/** Who reads, and the calls that a screen makes for it. */
// prettier-ignore
const READS = {
  "company: list": [OWNER, `${ours}/list`],
  "company: list, filtered and sorted": [OWNER, `${ours}/list?q=waiting=true&sort=-cvss_score`],
  "company: search, common word": [OWNER, `${ours}/list?search=token`],
  "company: search, rare word": [OWNER, `${ours}/list?search=${rare}`],
  "company: Ctrl+K": [OWNER, "/search/company/record/list?search=token"],
  "company: dashboard": [
    OWNER,
    "/overview/company/today",
    `/overview/company/trends?last_day=${today}&days=90&time_zone=UTC`,
    "/overview/company/assets",
    `${ours}/count?q=waiting=true`,
    `${ours}/list?q=status=submit|review|validate,waiting=true&sort=-cvss_score&limit=5`,
    `${ours}/list?q=status=validate-success|patch|retest,overdue=true&sort=due_at&limit=5`,
  ],
  "guardian: list": [GUARDIAN, `${mine}/list?sort=-status_changed_at`],
  "guardian: search": [GUARDIAN, `${mine}/list?search=token`],
  "guardian: dashboard": [
    GUARDIAN,
    "/bugbounty/guardian/dashboard/work",
    "/public/wallets/income",
    "/user/guardian/rank/detail",
    `${mine}/count?q=waiting=true`,
    `${mine}/list?sort=-submitted_at&limit=5`,
  ],
  "leaderboard, all time": [GUARDIAN, board],
  "leaderboard, this quarter": [GUARDIAN, `${board}?period=quarter`],
  "staff: list of every company's": ["admin", `${all}/list`],
  "staff: triage queue": ["admin", `${all}/list?q=waiting=true&sort=submitted_at`],
  "staff: search, rare word": ["admin", `${all}/list?search=${rare}`],
  "staff: search, common word": ["admin", `${all}/list?search=token`],
  "staff: dashboard": [
    "admin",
    "/bugbounty/internal/dashboard/work",
    "/bugbounty/internal/dashboard/growth?days=30",
    `${all}/count?q=waiting=true`,
    `${all}/list?q=overdue=true&sort=due_at&limit=5`,
  ],
};

/**
 * Asks the two servers in turn, so that a slow spell of the machine falls on both.
 *
 * @param {[small: string, large: string]} urls
 * @param {RegExp} [chosen]
 */
export async function timeReads(urls, chosen = /./) {
  const rows = [];
  for (const [read, [account = "", ...paths]] of Object.entries(READS)) {
    if (!chosen.test(read)) continue;
    const sides = urls.map((url) => clientOf(url, account).data);
    await sample(sides, paths, WARM_UP);
    const samples = await sample(sides, paths, MEASURE);
    const [small = NaN, large = NaN] = samples.map((times) =>
      percentile(times, 0.95),
    );
    rows.push({
      read,
      samples: samples[0]?.length,
      "p95 ms": rounded(small),
      "at ten times": rounded(large),
      growth: rounded(large / small, 2),
      target: verdict(large / small <= MOST_GROWTH),
    });
  }
  return rows;
}

/**
 * @param {((path: string) => Promise<unknown>)[]} sides
 * @param {string[]} paths
 * @param {typeof MEASURE} bounds
 */
async function sample(sides, paths, { least, most, ms }) {
  const times = sides.map(() => /** @type {number[]} */ ([]));
  const end = performance.now() + ms;
  for (let n = 0; n < least || (n < most && performance.now() < end); n++) {
    for (const [side, read] of sides.entries()) {
      const start = performance.now();
      await Promise.all(paths.map((path) => read(path)));
      times[side]?.push(performance.now() - start);
    }
  }
  return times;
}
