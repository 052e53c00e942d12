import type { PassiveCheck, Rule } from "../check";
import { ABSENT } from "../evidence";
import { cwe } from "../references";
import { handshakeOf, isSecure, type Site } from "../site";

const MISSING: Rule = {
  id: "https-missing",
  severity: "high",
  weakness: "CWE-319",
  reference: cwe(319),
  title: {
    en: "The site is not served over HTTPS",
    id: "Situs tidak dilayani melalui HTTPS",
  },
  description: {
    en: "The site answers over plain HTTP, and no secure connection could be made. Anyone between it and a visitor, such as the owner of a public Wi-Fi network, can read passwords and rewrite pages.",
    id: "Situs menjawab melalui HTTP biasa, dan koneksi aman tidak dapat dibuat. Siapa pun yang berada di antara situs dan pengunjung, misalnya pemilik Wi-Fi umum, dapat membaca kata sandi dan mengubah isi halaman.",
  },
  remediation: {
    en: "Get a certificate, which ACME authorities such as Let's Encrypt issue for free, and serve the site on port 443.",
    id: "Dapatkan sertifikat, yang diterbitkan gratis oleh otoritas ACME seperti Let's Encrypt, lalu layani situs di port 443.",
  },
};

export const https: PassiveCheck<Site> = {
  family: "https",
  name: { en: "HTTPS", id: "HTTPS" },
  praise: {
    en: "The site takes encrypted connections.",
    id: "Situs menerima koneksi terenkripsi.",
  },
  appliesTo: isSecure,
  *run(site) {
    if (site.lacksHttps)
      yield { rule: MISSING, evidence: `GET ${site.url.href} → ${ABSENT}` };
    else handshakeOf(site);
  },
};
