import type { Localized } from "./language";

export const CERTIFICATE_STATUS_LABELS = {
  valid: { en: "Valid", id: "Berlaku" },
  expired: { en: "Expired", id: "Kedaluwarsa" },
  revoked: { en: "Revoked", id: "Dicabut" },
} satisfies Record<string, Localized>;

export type CertificateStatus = keyof typeof CERTIFICATE_STATUS_LABELS;
export const CERTIFICATE_STATUSES = Object.keys(
  CERTIFICATE_STATUS_LABELS,
) as CertificateStatus[];

/** How long a certificate is valid from its issue. */
export const CERTIFICATE_MONTHS = { usual: 12, most: 36 } as const;

/** What an outsider is told, in place of the program's type. */
export const TEST_KIND_LABELS = {
  pentest: { en: "Penetration Test", id: "Uji Penetrasi" },
  assessment: { en: "Vulnerability Assessment", id: "Penilaian Kerentanan" },
} satisfies Record<string, Localized>;

export type TestKind = keyof typeof TEST_KIND_LABELS;
export const TEST_KINDS = Object.keys(TEST_KIND_LABELS) as TestKind[];

/** On the certificate and on its public page. */
export const CERTIFICATE_CAVEAT: Localized = {
  en: "This certificate attests that a test was carried out within an agreed scope and period. It does not state that any system is secure or free of vulnerabilities.",
  id: "Sertifikat ini menerangkan bahwa pengujian telah dilakukan dalam cakupan dan periode yang disepakati. Sertifikat ini tidak menyatakan bahwa suatu sistem aman atau bebas dari kerentanan.",
};
