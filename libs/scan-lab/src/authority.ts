import { generateKeyPairSync, randomBytes } from "node:crypto";
import { isIP } from "node:net";

const DAY_MS = 24 * 60 * 60 * 1000;
const AUTHORITY = "Scan lab authority";
const NAME_TYPES = { dns: 2, ip: 7 };

export interface CertificateOrder {
  /** Host names, wildcards or IP addresses. The first is also the subject. */
  names: [string, ...string[]];
  /** Until it expires. Below zero, it has. */
  days?: number;
  isSelfSigned?: boolean;
}

/** A throwaway certificate authority. */
export async function createAuthority() {
  // Slow to load, and most tests need only DNS.
  const { pki, md } = (await import("node-forge")).default;

  function party(name: string, pem = newKey()) {
    const key = pki.privateKeyFromPem(pem);
    return { key, subject: [{ name: "commonName", value: name }] };
  }
  type Party = ReturnType<typeof party>;

  function sign(holder: Party, issuer: Party, days: number, extension: object) {
    const certificate = pki.createCertificate();
    certificate.publicKey = pki.setRsaPublicKey(holder.key.n, holder.key.e);
    certificate.serialNumber = `01${randomBytes(8).toString("hex")}`;
    certificate.validity.notBefore = inDays(Math.min(days, 0) - 30);
    certificate.validity.notAfter = inDays(days);
    certificate.setSubject(holder.subject);
    certificate.setIssuer(issuer.subject);
    certificate.setExtensions([extension]);
    certificate.sign(issuer.key, md.sha256.create());
    return pki.certificateToPem(certificate);
  }

  const root = party(AUTHORITY);
  const key = newKey();
  return {
    pem: sign(root, root, 3650, { name: "basicConstraints", cA: true }),
    issue({ names, days = 90, isSelfSigned = false }: CertificateOrder) {
      const site = party(names[0], key);
      const altNames = names.map((name) =>
        isIP(name)
          ? { type: NAME_TYPES.ip, ip: name }
          : { type: NAME_TYPES.dns, value: name },
      );
      const extension = { name: "subjectAltName", altNames };
      const issuer = isSelfSigned ? site : root;
      return { key, cert: sign(site, issuer, days, extension) };
    },
  };
}

const inDays = (days: number) => new Date(Date.now() + days * DAY_MS);

const newKey = () =>
  generateKeyPairSync("rsa", { modulusLength: 2048 })
    .privateKey.export({ type: "pkcs1", format: "pem" })
    .toString();
