const SOUND_HEADERS = {
  "content-type": "text/html",
  "strict-transport-security": "max-age=31536000",
  "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "set-cookie": "session=hush; Secure; HttpOnly; SameSite=Lax",
  server: "nginx",
};

const serving = (files, headersFor) => (request, response) => {
  const file = files[request.url];
  response.writeHead(file ? 200 : 404, headersFor(request)).end(file);
};

export const soundSite = serving(
  {
    "/": "<title>Shop</title>",
    "/.well-known/security.txt":
      "Contact: mailto:security@shop.test\nExpires: 2999-01-01T00:00:00Z",
  },
  () => SOUND_HEADERS,
);

/** Each of its secrets is "hush". */
export const weakSite = serving(
  {
    "/": "<title>Shop</title>",
    "/.git/HEAD": "ref: refs/heads/main\n",
    "/.env": "\uFEFFDB_PASSWORD=hush\n",
    "/uploads/": "<title>Index of /uploads</title>",
  },
  ({ headers }) => ({
    server: "Apache/2.4.1",
    "set-cookie": ["session=hush", "theme=hush; HttpOnly; SameSite=Lax"],
    "access-control-allow-origin": headers.origin ?? "*",
    "access-control-allow-credentials": "true",
  }),
);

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
