import { describe } from "../certificate";
import type { PassiveCheck, Rule } from "../check";
import { rfc } from "../references";
import { handshakeOf, isSecure, type Site } from "../site";

const MISMATCH: Rule = {
  id: "certificate-name",
  severity: "high",
  weakness: "CWE-295",
  reference: rfc(9525, "6"),
  title: {
    en: "The certificate is for another name",
    id: "Sertifikat diterbitkan untuk nama lain",
  },
  description: {
    en: "None of the certificate's names matches this host, so it does not prove who is answering, and browsers show a warning in place of the site.",
    id: "Tidak ada nama dalam sertifikat yang cocok dengan host ini. Sertifikat itu tidak membuktikan siapa yang menjawab, sehingga peramban menampilkan peringatan alih-alih situs.",
  },
  remediation: {
    en: "Issue a certificate that lists this host among its alternative names. A wildcard covers one level only, and not the domain itself.",
    id: "Terbitkan sertifikat yang mencantumkan host ini sebagai nama alternatif. Wildcard hanya mencakup satu tingkat, dan tidak mencakup domain induknya.",
  },
};

export const certificateName: PassiveCheck<Site> = {
  family: "certificate-name",
  name: { en: "Certificate name", id: "Nama pada sertifikat" },
  praise: {
    en: "The certificate was issued for this name.",
    id: "Sertifikat diterbitkan untuk nama ini.",
  },
  appliesTo: isSecure,
  *run(site) {
    const { certificate, isNameMatched } = handshakeOf(site);
    const evidence = `Host: ${site.host}\n${describe(certificate)}`;
    if (!isNameMatched) yield { rule: MISMATCH, evidence };
  },
};
