import type { X509Certificate } from "node:crypto";
import { ABSENT } from "./evidence";

export const datesOf = ({ validFrom, validTo }: X509Certificate) => ({
  from: Date.parse(validFrom),
  to: Date.parse(validTo),
});

/** Node gives no subject where a certificate's is empty. */
const oneLine = (name?: string) => name?.replaceAll("\n", ", ") ?? ABSENT;

export const describe = (certificate: X509Certificate) =>
  [
    `Subject: ${oneLine(certificate.subject)}`,
    `Issuer: ${oneLine(certificate.issuer)}`,
    `Not Before: ${certificate.validFrom}`,
    `Not After: ${certificate.validTo}`,
    `Subject Alternative Name: ${certificate.subjectAltName ?? ABSENT}`,
  ].join("\n");
