import type { Localized } from "@ronda/domain";
import { redirectOf } from "../../../platform/outbound/http";
import { OutboundError } from "../../../platform/outbound/outbound-error";
import type { Watch } from "../../scans/watch-scan";
import { DNS_CHECKS, SITE_CHECKS } from "./catalogue";
import { runCheck, type Check, type Issue } from "./check";
import { findsInDns, findsOn, type Find } from "./discoveries";
import { LINES } from "./log-lines";
import type { Prober } from "./prober";
import type { Site } from "./site";
import { ledAway } from "./unavailable";

export interface Examiner {
  prober: Prober;
  log: Watch["log"];
  /** After each check. */
  step(): void;
}

export interface Examination {
  issues: (Issue & { family: string })[];
  finds: Find[];
  /** The families, and sources of discoveries, of which nothing was missed. */
  settled: string[];
}

export async function examineSite(examiner: Examiner, site: Site) {
  const { origin } = site.url;
  if (site.isShut) {
    examiner.log(LINES.shut(origin));
    SITE_CHECKS.forEach(() => examiner.step());
    const families = SITE_CHECKS.map(({ family }) => family);
    return { issues: [], settled: [...families, "service"], finds: [] };
  }

  const last = site.replies.at(-1);
  const beyond = last && !site.doubt && redirectOf(last);
  if (beyond) examiner.log(ledAway(last.url, beyond), { isWarning: true });

  const { issues, settled, unfit } = await runAll(
    examiner,
    SITE_CHECKS,
    site,
    origin,
  );
  if (!site.doubt) settled.push(...unfit);
  if (site.handshake || !site.doubt) settled.push("certificate");
  if (!site.doubt || site.failure?.reason === "connection_refused")
    settled.push("service");
  return { issues, settled, finds: findsOn(site) };
}

export async function examineDns(examiner: Examiner, host: string) {
  const { issues, settled } = await runAll(examiner, DNS_CHECKS, host, "DNS");
  try {
    const finds = await findsInDns(examiner.prober, host);
    return { issues, finds, settled: [...settled, "dns"] };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    examiner.log(LINES.noNames(error.text), { isWarning: true });
    return { issues, settled, finds: [] };
  }
}

async function runAll<Subject>(
  { prober, log, step }: Examiner,
  checks: Check<Subject>[],
  subject: Subject,
  label: string,
) {
  const issues: Examination["issues"] = [];
  const settled: string[] = [];
  const unfit: string[] = [];
  // One line for each cause: a port that is down stops every check.
  const skipped = new Map<string, { why: Localized; names: Localized[] }>();

  for (const check of checks) {
    const { family, name } = check;
    const {
      applies,
      doubt,
      issues: found,
    } = await runCheck(check, subject, prober);
    issues.push(...found.map((issue) => ({ ...issue, family })));
    if (doubt) {
      const names = [...(skipped.get(doubt.en)?.names ?? []), name];
      skipped.set(doubt.en, { why: doubt, names });
    } else if (applies) {
      settled.push(family);
      log(LINES.checked(label, name, found.length));
    } else unfit.push(family);
    step();
  }
  for (const { why, names } of skipped.values())
    log(LINES.skipped(label, names, why), { isWarning: true });
  return { issues, settled, unfit };
}
