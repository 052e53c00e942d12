import { isIP } from "node:net";
import { getDomain } from "tldts";
import { invalid } from "../../platform/errors";
import { readEngineTarget } from "../engines/engine-target";
import type { DomainRow } from "./ownership.table";

/**
 * Null for a public suffix. Under a private one, as `github.io`, each name has
 * its own owner. Left to extract the host, tldts would refuse a label like `a1-`.
 */
export const registeredPartOf = (host: string) =>
  getDomain(host, { allowPrivateDomains: true, extractHostname: false });

/** A domain as people type it, in lower-case ASCII. */
export function readDomain(text: string): string {
  const host = readEngineTarget(text.replace(/^\*\./, ""))?.host;
  if (isIP(host ?? text.replace(/\/\d+$/, ""))) {
    throw invalid("name", {
      en: "That is an IP address. Ask the platform's staff to approve its range.",
      id: "Itu alamat IP. Minta staf platform menyetujui rentangnya.",
    });
  }
  if (!host) {
    throw invalid("name", {
      en: "Enter one domain, such as example.com.",
      id: "Masukkan satu domain, misalnya example.com.",
    });
  }
  if (!registeredPartOf(host)) {
    throw invalid("name", {
      en: `${host} is an ending that many owners share, or not a whole domain. Enter your own domain in full.`,
      id: `${host} adalah akhiran yang dipakai banyak pemilik, atau bukan domain yang utuh. Masukkan domain Anda secara lengkap.`,
    });
  }
  return host;
}

/** Whether a domain's proof, as stored, holds for a host. */
export function covers(
  { name, method }: Pick<DomainRow, "name" | "method">,
  host: string,
): boolean {
  if (host === name) return method !== null;
  return (
    method === "dns" &&
    host.endsWith(`.${name}`) &&
    registeredPartOf(host) === registeredPartOf(name)
  );
}
