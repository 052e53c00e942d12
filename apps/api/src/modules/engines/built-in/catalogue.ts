import type { Check, PassiveCheck } from "./check";
import { banners } from "./checks/banners";
import { caa } from "./checks/caa";
import { certificateChain } from "./checks/certificate-chain";
import { certificateDates } from "./checks/certificate-dates";
import { certificateName } from "./checks/certificate-name";
import { cookies } from "./checks/cookies";
import { cors } from "./checks/cors";
import { csp } from "./checks/csp";
import { dmarc } from "./checks/dmarc";
import { envFile } from "./checks/env-file";
import { framing } from "./checks/framing";
import { gitFolder } from "./checks/git-folder";
import { hsts } from "./checks/hsts";
import { https } from "./checks/https";
import { listing } from "./checks/listing";
import { nosniff } from "./checks/nosniff";
import { oldProtocols } from "./checks/old-protocols";
import { redirect } from "./checks/redirect";
import { referrer } from "./checks/referrer";
import { securityTxt } from "./checks/security-txt";
import { spf } from "./checks/spf";
import type { Site } from "./site";

export const CONNECTION_CHECKS: PassiveCheck<Site>[] = [
  https,
  redirect,
  certificateDates,
  certificateName,
  certificateChain,
  hsts,
];

export const PAGE_CHECKS: PassiveCheck<Site>[] = [
  csp,
  framing,
  nosniff,
  referrer,
  cookies,
  banners,
];

/** Their subject is a host name. */
export const DNS_CHECKS: PassiveCheck<string>[] = [spf, dmarc, caa];

/** They send what no browser would, so they are for a site's owner alone. */
const PROBES: Check<Site>[] = [
  oldProtocols,
  cors,
  gitFolder,
  envFile,
  listing,
  securityTxt,
];

export const SITE_CHECKS = [...CONNECTION_CHECKS, ...PAGE_CHECKS, ...PROBES];
