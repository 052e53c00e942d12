import type { PassiveCheck, Rule } from "../check";
import { headerOf, withHeaders } from "../evidence";
import { metaOf } from "../page-head";
import { mdnHeader } from "../references";
import { documentsOf, hasDocument, type Site } from "../site";

const HEADER = "Referrer-Policy";
const LEAKY = ["unsafe-url", "no-referrer-when-downgrade"];
const KNOWN = [
  ...LEAKY,
  "no-referrer",
  "same-origin",
  "origin",
  "strict-origin",
  "origin-when-cross-origin",
  "strict-origin-when-cross-origin",
];

const MISSING: Rule = {
  id: "referrer-missing",
  severity: "informational",
  weakness: "CWE-200",
  reference: mdnHeader(HEADER),
  title: {
    en: "There is no referrer policy",
    id: "Tidak ada kebijakan referrer",
  },
  description: {
    en: "Current browsers tell other sites only which site a visitor came from. Older ones give the page's whole address, unless a policy says otherwise.",
    id: "Peramban masa kini hanya memberi tahu situs lain dari situs mana pengunjung datang. Peramban lama mengirim alamat lengkap halaman, kecuali ada kebijakan yang melarangnya.",
  },
  remediation: {
    en: "Send Referrer-Policy: strict-origin-when-cross-origin, or the stricter same-origin.",
    id: "Kirim Referrer-Policy: strict-origin-when-cross-origin, atau same-origin yang lebih ketat.",
  },
};

const UNSAFE: Rule = {
  ...MISSING,
  id: "referrer-unsafe",
  severity: "low",
  title: {
    en: "The referrer policy gives away whole addresses",
    id: "Kebijakan referrer membocorkan alamat lengkap",
  },
  description: {
    en: "Each site that the page links to or loads from learns its full address, with any token or search term in it.",
    id: "Setiap situs yang ditautkan atau dimuat halaman ini mengetahui alamat lengkapnya, termasuk token atau kata pencarian di dalamnya.",
  },
};

export const referrer: PassiveCheck<Site> = {
  family: "referrer",
  name: { en: "Referrer policy", id: "Kebijakan referrer" },
  praise: {
    en: "Other sites do not learn which page a visitor came from.",
    id: "Situs lain tidak mengetahui dari halaman mana pengunjung datang.",
  },
  appliesTo: hasDocument,
  *run(site) {
    for (const page of documentsOf(site)) {
      const metas = metaOf(page, "name", "referrer");
      // The last that a browser knows counts, and a tag comes after the header.
      const policy = [...headerOf(page, HEADER).split(","), ...metas]
        .map((value) => value.trim().toLowerCase())
        .findLast((value) => KNOWN.includes(value));
      const evidence = [
        withHeaders(page, HEADER),
        ...metas.map((value) => `<meta> ${value}`),
      ].join("\n");
      if (!policy) yield { rule: MISSING, evidence };
      else if (LEAKY.includes(policy)) yield { rule: UNSAFE, evidence };
    }
  },
};
