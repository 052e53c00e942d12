import type { SiteGrade } from "@ronda/contract";
import { gradeSite } from "@ronda/domain";
import { isIP } from "node:net";
import type { Context } from "../../platform/context";
import { invalid, Refusal } from "../../platform/errors";
import { limitHourly } from "../../platform/rate-limit";
import { registrableDomain } from "../engines/built-in/domains";
import { defaultPlaces } from "../engines/built-in/place";
import { openProber } from "../engines/built-in/prober";
import { servesPage } from "../engines/built-in/site";
import { survey } from "../engines/built-in/survey";
import { readEngineTarget } from "../engines/engine-target";
import { gradeChecks } from "./grade-checks";

const HOURLY_FOR_A_DOMAIN = 10;
const PACE = { pauseMs: 0, seconds: 6 };
const DEADLINE_MS = 30_000;

const isDomain = (host: string) => !isIP(host) && host.includes(".");

export async function grade(ctx: Context, typed: string): Promise<SiteGrade> {
  const domain = readDomain(typed);
  const count = domainCounter(ctx);
  await count(domain);

  const { ports } = ctx.outbound;
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const prober = openProber(ctx, {
    ...PACE,
    signal,
    async mayVisit({ scheme, host, port }) {
      if (port !== ports[scheme] || !isDomain(host)) return false;
      await count(host);
      return true;
    },
  });

  try {
    const sites = await survey(prober, defaultPlaces(domain, ports), {
      isOwner: false,
    });
    if (!sites.some(servesPage)) throw unreachable(domain);
    const checks = await gradeChecks(prober, domain, sites);
    const severities = checks.map(({ issues }) =>
      issues.map(({ severity }) => severity),
    );
    return { domain, ...gradeSite(severities), checks };
  } catch (error) {
    throw signal.aborted ? unreachable(domain) : error;
  }
}

function readDomain(typed: string): string {
  const target = readEngineTarget(typed);
  if (target && !target.port && isDomain(target.host)) return target.host;
  throw invalid("domain", {
    en: "Enter a domain, such as example.com, with no port. An IP address cannot be graded.",
    id: "Masukkan domain, misalnya example.com, tanpa port. Alamat IP tidak dapat dinilai.",
  });
}

/** Counts each domain once. One that is redirected to counts too, or any redirect would lift its limit. */
function domainCounter(ctx: Context) {
  const counted = new Set<string>();
  return async (host: string) => {
    const domain = registrableDomain(host);
    if (counted.has(domain)) return;
    counted.add(domain);
    await limitHourly(ctx, `grade ${domain}`, HOURLY_FOR_A_DOMAIN);
  };
}

/** One answer for every cause, so that nobody learns which private names exist. */
const unreachable = (domain: string) =>
  new Refusal(422, "unreachable", {
    en: `We could not open the front page of ${domain}, so there is no grade. Check the spelling, and that the site is up and open to the public.`,
    id: `Halaman depan ${domain} tidak dapat dibuka, jadi belum ada nilai. Periksa ejaannya, dan pastikan situs aktif serta terbuka untuk umum.`,
  });
