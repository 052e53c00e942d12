import type { PassiveCheck, Rule } from "../check";
import { isAnywhere, readPolicies } from "../content-policy";
import { headerOf, withHeaders } from "../evidence";
import type { Reply } from "../prober";
import { mdnHeader } from "../references";
import { documentsOf, hasDocument, type Site } from "../site";

const POLICY = "Content-Security-Policy";
const OPTIONS = "X-Frame-Options";

const ALLOWED: Rule = {
  id: "framing-allowed",
  severity: "low",
  weakness: "CWE-1021",
  reference: mdnHeader(`${POLICY}/frame-ancestors`),
  title: {
    en: "Any site may frame the page",
    id: "Situs mana pun dapat membingkai halaman ini",
  },
  description: {
    en: "Another site can lay the page, invisible, over its own, and trick a visitor into clicking its buttons.",
    id: "Situs lain dapat menumpuk halaman ini secara tak terlihat di atas halamannya sendiri, lalu mengelabui pengunjung agar mengeklik tombolnya.",
  },
  remediation: {
    en: "Add frame-ancestors 'self' to the Content-Security-Policy header, or send X-Frame-Options: SAMEORIGIN. Neither works in a meta tag.",
    id: "Tambahkan frame-ancestors 'self' ke header Content-Security-Policy, atau kirim X-Frame-Options: SAMEORIGIN. Keduanya tidak berfungsi di tag meta.",
  },
};

/** Where a policy has `frame-ancestors`, browsers ignore the older header. */
function isProtected(page: Reply): boolean {
  const lists = readPolicies(headerOf(page, POLICY))
    .map((policy) => policy.get("frame-ancestors"))
    .filter((sources) => sources !== undefined);
  if (lists.length) return lists.some((sources) => !sources.some(isAnywhere));
  return headerOf(page, OPTIONS)
    .split(",")
    .some((value) => /^(deny|sameorigin)$/i.test(value.trim()));
}

export const framing: PassiveCheck<Site> = {
  family: "framing",
  name: { en: "Clickjacking", id: "Clickjacking" },
  praise: {
    en: "Strangers' sites cannot put the page in a frame.",
    id: "Situs asing tidak dapat menampilkan halaman ini di dalam bingkai.",
  },
  appliesTo: hasDocument,
  *run(site) {
    for (const page of documentsOf(site)) {
      if (!isProtected(page))
        yield { rule: ALLOWED, evidence: withHeaders(page, OPTIONS, POLICY) };
    }
  },
};
