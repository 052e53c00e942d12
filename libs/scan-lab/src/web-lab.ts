import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import http, { type IncomingMessage, type RequestListener } from "node:http";
import https from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SecureVersion } from "node:tls";
import { createAuthority, type CertificateOrder } from "./authority";

const LOOPBACK = "127.0.0.1";

export interface Site {
  port: number;
  /** All that it was asked, oldest first. */
  requests: IncomingMessage[];
  close(): Promise<void>;
}

interface TlsOrder extends CertificateOrder {
  minVersion?: SecureVersion;
  maxVersion?: SecureVersion;
}

/** Real web servers on loopback, for tests, and the settings that let Ronda reach and trust them. */
export async function openWebLab() {
  const authority = await createAuthority();
  const folder = await mkdtemp(join(tmpdir(), "ronda-lab-"));
  const caFile = join(folder, "ca.pem");
  await writeFile(caFile, authority.pem);
  const sites: Site[] = [];

  async function serve(server: http.Server): Promise<Site> {
    const requests: IncomingMessage[] = [];
    const sockets = new Set<Socket>();
    server.prependListener("request", (request) => requests.push(request));
    server.on("connection", (socket) => sockets.add(socket));
    await once(server.listen(0, LOOPBACK), "listening");
    const { port } = server.address() as AddressInfo;
    const close = () =>
      new Promise<void>((closed) => {
        server.close(() => closed());
        for (const socket of sockets) socket.destroy();
      });
    sites.push({ port, requests, close });
    return { port, requests, close };
  }

  function tlsOptions({ minVersion, maxVersion, ...order }: TlsOrder) {
    // OpenSSL 3 speaks TLS 1.0 and 1.1 only at security level 0.
    const ciphers = "DEFAULT:@SECLEVEL=0";
    return { ...authority.issue(order), minVersion, maxVersion, ciphers };
  }

  return {
    settings: {
      RONDA_OUTBOUND_ALLOW: LOOPBACK,
      RONDA_OUTBOUND_CA_FILE: caFile,
    },
    http: (handler: RequestListener) => serve(http.createServer(handler)),
    async https(handler: RequestListener, order: TlsOrder) {
      const server = https.createServer(tlsOptions(order), handler);
      /** Changes the certificate and versions, on the same port. */
      const renew = (next: TlsOrder) =>
        server.setSecureContext(tlsOptions(next));
      return { ...(await serve(server)), renew };
    },
    /** One that was the lab's a moment ago, and now refuses connections. */
    async closedPort() {
      const site = await serve(http.createServer());
      await site.close();
      return site.port;
    },
    async close() {
      await Promise.all(sites.map((site) => site.close()));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
