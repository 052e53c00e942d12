import { constants, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { isIP, type Socket } from "node:net";
import {
  checkServerIdentity,
  connect,
  createSecureContext,
  rootCertificates,
  type DetailedPeerCertificate,
  type SecureContext,
  type SecureVersion,
  type TLSSocket,
} from "node:tls";
import { OutboundError } from "./outbound-error";

export interface TlsVersions {
  minVersion?: SecureVersion;
  maxVersion?: SecureVersion;
}

export interface Handshake {
  protocol: SecureVersion;
  /** The server's own certificate first. */
  chain: X509Certificate[];
  /**
   * Null if the chain is trusted, else OpenSSL's code, as `CERT_HAS_EXPIRED`.
   * Of several faults it gives one. The name is judged apart.
   */
  chainError: string | null;
  isNameMatched: boolean;
}

/** OpenSSL 3 offers TLS 1.0 and 1.1 only at security level 0. */
const LENIENT = {
  minVersion: "TLSv1",
  ciphers: "DEFAULT:@SECLEVEL=0",
  secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
} as const;

export type Secure = ReturnType<typeof openTls>;

/** Gives what starts TLS on a connected socket. `privateCa` is PEM. */
export function openTls(privateCa: string | null) {
  const ca = privateCa ? [...rootCertificates, privateCa] : undefined;
  // Reading the root certificates takes tens of milliseconds.
  const contexts = new Map<string, SecureContext>();

  function contextFor(verify: boolean, versions: TlsVersions) {
    const base = verify ? undefined : LENIENT;
    const { minVersion = base?.minVersion, maxVersion } = versions;
    const key = [verify, minVersion, maxVersion].join();
    const context =
      contexts.get(key) ??
      createSecureContext({ ...base, minVersion, maxVersion, ca });
    contexts.set(key, context);
    return context;
  }

  return async (
    socket: Socket,
    host: string,
    { verify, ...versions }: TlsVersions & { verify: boolean },
  ): Promise<TLSSocket> => {
    const secured = connect({
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext: contextFor(verify, versions),
      rejectUnauthorized: verify,
      checkServerIdentity: verify ? checkServerIdentity : () => undefined,
    });
    secured.on("error", () => {});
    try {
      await once(secured, "secureConnect");
      return secured;
    } catch (error) {
      throw new OutboundError("tls", host, error);
    }
  };
}

export function describeHandshake(socket: TLSSocket, host: string): Handshake {
  const own = socket.getPeerCertificate(true);
  // A root is its own issuer.
  const chain = new Set<DetailedPeerCertificate>();
  for (let link = own; link?.raw && !chain.has(link);) {
    chain.add(link);
    link = link.issuerCertificate;
  }
  return {
    protocol: socket.getProtocol() as SecureVersion,
    chain: [...chain].map(({ raw }) => new X509Certificate(raw)),
    chainError: socket.authorized ? null : String(socket.authorizationError),
    isNameMatched: !checkServerIdentity(host, own),
  };
}
