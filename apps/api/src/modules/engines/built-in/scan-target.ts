import { isIP } from "node:net";
import type { Context } from "../../../platform/context";
import { Refusal } from "../../../platform/errors";
import { OutboundError } from "../../../platform/outbound/outbound-error";
import { requireOwned } from "../../ownership/require-owned";
import { ScanFailure, type Observation } from "../../scans/observation";
import type { Watch } from "../../scans/watch-scan";
import { whileOwned } from "../../scans/while-owned";
import type { EngineOrder, EngineTarget } from "../engine";
import { DNS_CHECKS, SITE_CHECKS } from "./catalogue";
import { examineDns, examineSite, type Examiner } from "./examine";
import { LINES } from "./log-lines";
import {
  observationsOfDns,
  observationsOfSites,
  type ExaminedSite,
} from "./observations";
import { defaultPlaces, type Place } from "./place";
import { openProber, type Pace, type Prober } from "./prober";
import { hasAnswered, type Site } from "./site";
import { survey } from "./survey";
import { answeredWith, isOutage } from "./unavailable";

const PERCENT_FOR_SURVEY = 10;

export async function scanTarget(
  ctx: Context,
  { target, companyId }: EngineOrder,
  watch: Watch,
  pace: Pace,
): Promise<Observation[]> {
  const { host } = target;
  const ports = target.port ? [target.port] : Object.values(ctx.outbound.ports);
  const owns = ownerCheck(ctx, watch, companyId);
  const prober = openProber(ctx, {
    ...pace,
    signal: watch.signal,
    mayVisit: async (next) =>
      ports.includes(next.port) &&
      (next.host === host || (await owns(next.host))),
  });

  watch.log(LINES.visiting(host));
  const places = await placesOf(prober, target);
  const sites = await survey(prober, places, { isOwner: true });
  requireReached(sites);

  const steps = sites.length * SITE_CHECKS.length + DNS_CHECKS.length;
  const examiner = { prober, log: watch.log, step: stepper(watch, steps) };
  const examined: ExaminedSite[] = [];
  for (const site of sites)
    examined.push({ site, ...(await examineSite(examiner, site)) });
  return [
    ...observationsOfSites(examined),
    ...(isIP(host)
      ? []
      : observationsOfDns(host, await examineDns(examiner, host))),
  ];
}

/** Asks once for each host, since an old proof is looked for again. */
function ownerCheck(ctx: Context, watch: Watch, companyId: string) {
  const answers = new Map<string, boolean>();
  return async (host: string): Promise<boolean> => {
    const isOwned =
      answers.get(host) ??
      (await requireOwned(ctx, companyId, host).then<boolean, boolean>(
        () => true,
        (error) => (error instanceof Refusal ? false : Promise.reject(error)),
      ));
    if (isOwned && !answers.has(host)) whileOwned(ctx, watch, companyId, host);
    answers.set(host, isOwned);
    return isOwned;
  };
}

async function placesOf(prober: Prober, { host, port, scheme }: EngineTarget) {
  if (!port) return defaultPlaces(host, prober.ports);
  const place: Place = { host, port, scheme: scheme ?? "https" };
  if (scheme) return [place];
  try {
    await prober.handshake(place);
    return [place];
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    // A plain server may wait for the rest of what it takes for a request.
    if (error.reason !== "tls" && error.reason !== "timeout")
      throw new ScanFailure(error.text);
    return [{ ...place, scheme: "http" } satisfies Place];
  }
}

function requireReached(sites: Site[]) {
  const pages = sites.flatMap(({ failure, replies }) =>
    failure ? [] : replies.slice(-1),
  );
  if (!pages.every(isOutage)) return;
  if (pages[0]) throw new ScanFailure(answeredWith(pages[0]));
  // A closed port says less than one that stalls or loops.
  const telling =
    sites.find(hasAnswered) ??
    sites.find(({ failure }) => failure?.reason !== "connection_refused") ??
    sites[0];
  if (telling?.failure) throw new ScanFailure(telling.failure.text);
}

function stepper(watch: Watch, steps: number): Examiner["step"] {
  let taken = 0;
  watch.progress(PERCENT_FOR_SURVEY);
  return () =>
    watch.progress(
      PERCENT_FOR_SURVEY + ((100 - PERCENT_FOR_SURVEY) * ++taken) / steps,
    );
}
