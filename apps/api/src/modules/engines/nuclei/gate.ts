import ipaddr from "ipaddr.js";
import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import type { Context } from "../../../platform/context";
import { connectTo } from "../../../platform/outbound/connect";

// SOCKS 5, as in RFC 1928.
const VERSION = 5;
const NO_AUTHENTICATION = 0;
const CONNECT = 1;
const KINDS = { ipv4: 1, name: 3, ipv6: 4 };
const REPLIES = { granted: 0, notAllowed: 2, refused: 5 };

const reply = (code: number) =>
  Buffer.of(VERSION, code, 0, KINDS.ipv4, 0, 0, 0, 0, 0, 0);

export interface Place {
  host: string;
  /** What `host` was resolved to, once. */
  address: string;
  port: number;
}

export type Gate = Awaited<ReturnType<typeof openGate>>;

/**
 * A SOCKS proxy on loopback that leads to one place. A template can name any
 * host or port, or take one from an answer, and no option of Nuclei forbids it.
 */
export async function openGate({ config, outbound }: Context, place: Place) {
  const network = { dns: outbound.dns, allowed: config.outbound.allowed };
  const counts = { passed: 0, failed: 0, barred: 0 };
  const clients = new Set<Socket>();

  async function admit(client: Socket, signal: AbortSignal) {
    // A client sends each message in one write. Any other is barred.
    await once(client, "data", { signal });
    client.write(Buffer.of(VERSION, NO_AUTHENTICATION));
    const [request] = await once(client, "data", { signal });
    if (!requestsFor(place).some((allowed) => allowed.equals(request))) {
      counts.barred++;
      return client.end(reply(REPLIES.notAllowed));
    }
    try {
      const server = await connectTo(
        network,
        place.address,
        place.port,
        signal,
      );
      counts.passed++;
      client.write(reply(REPLIES.granted));
      server.on("error", () => client.destroy());
      return client.pipe(server).pipe(client);
    } catch {
      counts.failed++;
      return client.end(reply(REPLIES.refused));
    }
  }

  const proxy = createServer((client) => {
    const left = new AbortController();
    clients.add(client);
    client.on("error", () => client.destroy());
    client.on("close", () => {
      clients.delete(client);
      left.abort();
    });
    admit(client, left.signal).catch(() => client.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    url: `socks5://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    counts,
    async close() {
      for (const client of clients) client.destroy();
      await once(proxy.close(), "close");
    },
  };
}

/** The place, asked for by its name or by its address. */
function requestsFor({ host, address, port }: Place) {
  const ip = ipaddr.parse(address);
  return [
    [KINDS.name, host.length, ...Buffer.from(host)],
    [KINDS[ip.kind()], ...ip.toByteArray()],
  ].map((to) => Buffer.of(VERSION, CONNECT, 0, ...to, port >> 8, port & 0xff));
}
