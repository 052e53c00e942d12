import type {
  IncomingMessage,
  OutgoingHttpHeaders,
  RequestListener,
} from "node:http";

const SOUND_HEADERS = {
  "content-type": "text/html",
  "strict-transport-security": "max-age=31536000",
  "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "set-cookie": "session=hush; Secure; HttpOnly; SameSite=Lax",
  server: "nginx",
};

const serving =
  (
    files: Record<string, string>,
    headersFor: (request: IncomingMessage) => OutgoingHttpHeaders,
  ): RequestListener =>
  (request, response) => {
    const file = files[request.url ?? ""];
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
