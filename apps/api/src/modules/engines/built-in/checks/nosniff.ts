import type { PassiveCheck, Rule } from "../check";
import { headerOf, withHeaders } from "../evidence";
import { mdnHeader } from "../references";
import { hasPage, pagesOf, type Site } from "../site";

const HEADER = "X-Content-Type-Options";

const MISSING: Rule = {
  id: "nosniff-missing",
  severity: "low",
  weakness: "CWE-693",
  reference: mdnHeader(HEADER),
  title: {
    en: "Browsers may guess content types",
    id: "Peramban dapat menebak jenis konten",
  },
  description: {
    en: "Without nosniff, a browser may run as a script or a page something that was served as another type, such as a file that a user uploaded.",
    id: "Tanpa nosniff, peramban dapat menjalankan berkas berjenis lain sebagai skrip atau halaman, misalnya berkas yang diunggah pengguna.",
  },
  remediation: {
    en: "Send X-Content-Type-Options: nosniff, and a correct Content-Type, with every response.",
    id: "Kirim X-Content-Type-Options: nosniff, beserta Content-Type yang benar, pada setiap respons.",
  },
};

export const nosniff: PassiveCheck<Site> = {
  family: "nosniff",
  name: { en: "Content type sniffing", id: "Penebakan jenis konten" },
  praise: {
    en: "Browsers keep to the content types that the site states.",
    id: "Peramban mematuhi jenis konten yang dinyatakan situs.",
  },
  appliesTo: hasPage,
  *run(site) {
    for (const page of pagesOf(site)) {
      // Of several values, the first counts.
      if (!/^nosniff\s*(,|$)/i.test(headerOf(page, HEADER)))
        yield { rule: MISSING, evidence: withHeaders(page, HEADER) };
    }
  },
};
