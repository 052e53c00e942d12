import { OutboundError } from "../../../../platform/outbound/outbound-error";
import type { Check, Rule } from "../check";
import { rfc } from "../references";
import { handshakeOf, isSecure, type Site } from "../site";

const VERSIONS = [
  ["TLSv1", "1.0"],
  ["TLSv1.1", "1.1"],
] as const;

const accepted = (number: string): Rule => ({
  id: `tls-${number}`,
  severity: "medium",
  weakness: "CWE-327",
  reference: rfc(8996, "1"),
  title: {
    en: `TLS ${number} is accepted`,
    id: `TLS ${number} masih diterima`,
  },
  description: {
    en: "This version was retired in 2021. Its handshake rests on SHA-1 and MD5, and it has no modern cipher. No current browser needs it.",
    id: "Versi ini sudah dipensiunkan pada 2021. Handshake-nya bergantung pada SHA-1 dan MD5, dan tidak mendukung sandi modern. Tidak ada peramban masa kini yang membutuhkannya.",
  },
  remediation: {
    en: "Allow only TLS 1.2 and 1.3, on the server and on any load balancer before it. In nginx: ssl_protocols TLSv1.2 TLSv1.3;",
    id: "Izinkan hanya TLS 1.2 dan 1.3, di server maupun di load balancer di depannya. Di nginx: ssl_protocols TLSv1.2 TLSv1.3;",
  },
});

export const oldProtocols: Check<Site> = {
  family: "old-protocols",
  name: { en: "Old TLS versions", id: "Versi TLS lama" },
  appliesTo: isSecure,
  async *run(site, prober) {
    handshakeOf(site);
    for (const [version, number] of VERSIONS) {
      try {
        const only = { minVersion: version, maxVersion: version };
        const { protocol } = await prober.handshake(site, only);
        const evidence = `ClientHello ${version} → ServerHello ${protocol}`;
        yield { rule: accepted(number), evidence };
      } catch (error) {
        const isRefused =
          error instanceof OutboundError && error.reason === "tls";
        if (!isRefused) throw error;
      }
    }
  },
};
