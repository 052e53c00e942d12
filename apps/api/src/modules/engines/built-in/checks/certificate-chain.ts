import { datesOf, describe } from "../certificate";
import { Inconclusive, type PassiveCheck, type Rule } from "../check";
import { rfc } from "../references";
import { handshakeOf, isSecure, type Site } from "../site";

const DATE_ERRORS = ["CERT_HAS_EXPIRED", "CERT_NOT_YET_VALID"];

const UNTRUSTED: Rule = {
  id: "certificate-untrusted",
  severity: "high",
  weakness: "CWE-295",
  reference: rfc(5280, "6"),
  title: {
    en: "The certificate is not trusted",
    id: "Sertifikat tidak tepercaya",
  },
  description: {
    en: "No valid chain leads from it to a trusted authority. It is self-signed or privately issued, or an intermediate certificate is missing or out of date. Clients refuse it, or are told to accept any certificate.",
    id: "Tidak ada rantai yang sah dari sertifikat ini ke otoritas tepercaya. Sertifikat ditandatangani sendiri atau diterbitkan secara privat, atau sertifikat perantaranya tidak ada atau kedaluwarsa. Klien akan menolaknya, atau terpaksa diatur agar menerima sertifikat apa pun.",
  },
  remediation: {
    en: "Use a certificate from a public authority, and serve it with its intermediates: the full chain file, not the certificate alone.",
    id: "Gunakan sertifikat dari otoritas publik, dan kirim bersama sertifikat perantaranya: berkas rantai lengkap, bukan sertifikatnya saja.",
  },
};

export const certificateChain: PassiveCheck<Site> = {
  family: "certificate-chain",
  name: { en: "Certificate chain", id: "Rantai sertifikat" },
  praise: {
    en: "A trusted authority vouches for the certificate.",
    id: "Sertifikat dijamin oleh otoritas tepercaya.",
  },
  appliesTo: isSecure,
  *run(site, { now }) {
    const { certificate, chainError } = handshakeOf(site);
    if (!chainError) return;
    const { from, to } = datesOf(certificate);
    const isOutOfDate = now().getTime() < from || now().getTime() > to;
    const isSelfSigned = certificate.subject === certificate.issuer;
    // OpenSSL names only the last fault, and it looks at the dates last.
    if (DATE_ERRORS.includes(chainError) && isOutOfDate && !isSelfSigned)
      throw new Inconclusive({
        en: "The certificate is out of date, which hides any fault in its chain.",
        id: "Sertifikat berada di luar masa berlakunya, sehingga masalah pada rantainya tidak terlihat.",
      });
    yield {
      rule: UNTRUSTED,
      evidence: `${chainError}\n${describe(certificate)}`,
    };
  },
};
