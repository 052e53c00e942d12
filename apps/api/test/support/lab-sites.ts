export { soundSite, weakSite } from "@ronda/scan-lab";

export const answering =
  (status, text = "") =>
  (_, response) =>
    response.writeHead(status).end(text);

export const redirectingTo =
  (origin, status = 301) =>
  ({ url }, response) =>
    response.writeHead(status, { location: origin + url }).end();

export const stalling = () => {};

export function endless(_, response) {
  const more = () =>
    response.write("a".repeat(1 << 16), (error) => error || more());
  more();
}

/**
 * Serves `host` on what become the default ports, with bare DNS. A site is
 * changed by assigning its handler, and one that is null refuses connections.
 */
export async function hostSites({ ctx, dns }, lab, host, { tls, ...handlers }) {
  const sites = {
    http: await lab.http((...call) => handlers.http(...call)),
    https: await lab.https((...call) => handlers.https(...call), {
      names: [host],
      ...tls,
    }),
  };
  for (const scheme of ["http", "https"]) {
    ctx.outbound.ports[scheme] = sites[scheme].port;
    if (!handlers[scheme]) await sites[scheme].close();
  }
  dns.set(host, { A: ["127.0.0.1"] });
  dns.remove(`_dmarc.${host}`);
  return { ...sites, handlers };
}

export function mendDns({ dns }, host, more = {}) {
  const CAA = [{ tag: "issue", value: "ca.test" }];
  dns.set(host, { A: ["127.0.0.1"], TXT: ["v=spf1 -all"], CAA, ...more });
  dns.set(`_dmarc.${host}`, { TXT: ["v=DMARC1; p=reject"] });
}
