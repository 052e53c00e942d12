import type { Localized } from "@ronda/domain";

export const CERTIFICATE_TEXTS = {
  certificate: { en: "Certificate", id: "Sertifikat" },
  pentest: {
    en: "Certificate of Penetration Testing",
    id: "Sertifikat Uji Penetrasi",
  },
  assessment: {
    en: "Certificate of Vulnerability Assessment",
    id: "Sertifikat Penilaian Kerentanan",
  },
  attests: { en: "This is to attest that", id: "Dengan ini diterangkan bahwa" },
  pentestDone: {
    en: "has had a penetration test carried out on the targets of",
    id: "telah menjalani uji penetrasi terhadap target dalam",
  },
  assessmentDone: {
    en: "has had a vulnerability assessment carried out on the targets of",
    id: "telah menjalani penilaian kerentanan terhadap target dalam",
  },
  period: { en: "Period of testing", id: "Periode pengujian" },
  methodology: { en: "Methodology", id: "Metodologi" },
  targets: { en: "Targets", id: "Target" },
  inAnnex: { en: "listed in the annex", id: "tercantum dalam lampiran" },
  annex: { en: "Annex: targets tested", id: "Lampiran: target yang diuji" },
  issuer: { en: "Issued by", id: "Diterbitkan oleh" },
  reference: { en: "Reference", id: "Referensi" },
  number: { en: "Number", id: "Nomor" },
  issued: { en: "Issued", id: "Diterbitkan" },
  validUntil: { en: "Valid until", id: "Berlaku hingga" },
  expired: { en: "Expired after", id: "Kedaluwarsa setelah" },
  revoked: { en: "Revoked on", id: "Dicabut pada" },
  verify: {
    en: "Scan to see whether it is valid today",
    id: "Pindai untuk memeriksa keberlakuannya",
  },
} satisfies Record<string, Localized>;
