import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { Context } from "../platform/context";
import type { Dns } from "../platform/outbound/dns";
import { openOutbound, type Outbound } from "../platform/outbound/outbound";

export const DOMAIN = "dompetkirana.example";
export const WEAK_SITE = `promo.${DOMAIN}`;

const LOOPBACK = "127.0.0.1";

const PAGES: Record<string, string> = {
  "/": "<!doctype html><title>Promo Kirana</title><h1>Cashback akhir pekan</h1>",
  "/.git/HEAD": "ref: refs/heads/main\n",
};

const answer: RequestListener = ({ url = "" }, response) => {
  const page = PAGES[url];
  response.writeHead(page ? 200 : 404, {
    server: "nginx/1.18.0",
    "content-type": url === "/" ? "text/html" : "text/plain",
    "set-cookie": "session=tamu; Path=/",
  });
  response.end(page);
};

/** Every question is answered from here. `txt` adds records by name. */
function zoneWith(txt: Record<string, string>): Dns {
  const texts = { [DOMAIN]: `v=spf1 a:relay.${DOMAIN} ~all`, ...txt };
  const nothing = async () => [];
  return {
    a: async (name) => (name === WEAK_SITE ? [LOOPBACK] : []),
    txt: async (name) =>
      Object.entries(texts).flatMap(([at, text]) => (at === name ? text : [])),
    cname: async (name) => (name === WEAK_SITE ? [`pages.${DOMAIN}`] : []),
    aaaa: nothing,
    caa: nothing,
    mx: nothing,
    ns: nothing,
  };
}

/** While `work` runs, the whole internet is one weak site that this process serves. */
export async function withWeakSite<T>(
  ctx: Context,
  txt: Record<string, string>,
  work: (ctx: Context) => Promise<T>,
): Promise<T> {
  const outbound = await openOutbound({
    ...ctx.config,
    outbound: { allowed: [LOOPBACK], dnsServers: [], caFile: undefined },
  });
  Object.assign(outbound.dns, zoneWith(txt));
  const server = createServer(answer);
  await once(server.listen(0, LOOPBACK), "listening");
  const { port } = server.address() as AddressInfo;
  // The checks go on seeing the usual ports, as they would behind a proxy.
  const seen: Outbound = {
    ...outbound,
    handshake: (host, _, options) => outbound.handshake(host, port, options),
  };
  outbound.ports = { http: port, https: port };
  try {
    return await work({ ...ctx, outbound: seen });
  } finally {
    server.close();
  }
}
