import { isIP } from "node:net";
import { DAY } from "../../../../platform/time";
import type { PassiveCheck, Rule } from "../check";
import { detourOf } from "../detour";
import { headerOf, withHeaders } from "../evidence";
import { rfc } from "../references";
import { isSecure, ownReplies, type Site } from "../site";

const HEADER = "Strict-Transport-Security";
const ENOUGH = 180 * DAY;

const MISSING: Rule = {
  id: "hsts-missing",
  severity: "medium",
  weakness: "CWE-319",
  reference: rfc(6797, "6.1"),
  title: { en: "HSTS is not in force", id: "HSTS tidak diterapkan" },
  description: {
    en: "Browsers are not told to insist on HTTPS. Someone on a visitor's network can catch a plain request before it is redirected, and keep the visitor on an unencrypted copy of the site.",
    id: "Peramban tidak diminta untuk selalu memakai HTTPS. Seseorang di jaringan pengunjung dapat mencegat permintaan HTTP sebelum dialihkan, lalu menahan pengunjung di salinan situs tanpa enkripsi.",
  },
  remediation: {
    en: "Send Strict-Transport-Security: max-age=31536000 with every HTTPS response. Add includeSubDomains once every subdomain has HTTPS.",
    id: "Kirim Strict-Transport-Security: max-age=31536000 pada setiap respons HTTPS. Tambahkan includeSubDomains setelah semua subdomain memakai HTTPS.",
  },
};

const SHORT: Rule = {
  ...MISSING,
  id: "hsts-short",
  severity: "low",
  title: {
    en: "HSTS lapses too soon",
    id: "Masa berlaku HSTS terlalu singkat",
  },
  description: {
    en: "Browsers forget the rule in less than 180 days, so an occasional visitor comes back unprotected.",
    id: "Peramban melupakan aturan ini dalam waktu kurang dari 180 hari, sehingga pengunjung yang jarang datang kembali tanpa perlindungan.",
  },
};

/** Only the first header counts, and not at all if it repeats the directive. */
function maxAgeOf(header: string): number {
  const [first = ""] = header.split(",");
  const ages = first.split(";").filter((part) => /^\s*max-age\b/i.test(part));
  const age = /^max-age\s*=\s*("?)(\d+)\1$/i.exec(ages.join(";").trim());
  return Number(age?.[2] ?? 0);
}

export const hsts: PassiveCheck<Site> = {
  family: "hsts",
  name: { en: "HSTS", id: "HSTS" },
  praise: {
    en: "Browsers are told to use only HTTPS from now on.",
    id: "Peramban diminta untuk seterusnya hanya memakai HTTPS.",
  },
  // Browsers ignore it from an IP address.
  appliesTo: (site) => isSecure(site) && !isIP(site.host),
  doubtAbout: detourOf,
  *run(site) {
    const replies = ownReplies(site);
    const reply =
      replies.findLast((one) => headerOf(one, HEADER)) ?? replies.at(-1);
    if (!reply) return;
    const age = maxAgeOf(headerOf(reply, HEADER));
    if (age < ENOUGH)
      yield {
        rule: age ? SHORT : MISSING,
        evidence: withHeaders(reply, HEADER),
      };
  },
};
