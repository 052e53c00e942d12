import fastifyStatic from "@fastify/static";
import { API_PREFIX } from "@ronda/contract";
import { AUDIENCES, EMBED_PREFIX } from "@ronda/domain";
import type { FastifyInstance } from "fastify";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { notFound } from "../errors";
import { allowFraming } from "./security-headers";

const NOT_A_PAGE = new RegExp(`^(${API_PREFIX}|/remotes|/static)/`);
const FILE_AT_THE_TOP = /^\/[^/?]+\.\w+(\?|$)/;

/** Serves the built shell at `/`, and each remote at `/remotes/{name}/`. */
export async function servePortals(app: FastifyInstance, appsFolder: string) {
  const mounts = [
    { name: "shell", prefix: "/" },
    ...AUDIENCES.map((name) => ({ name, prefix: `/remotes/${name}/` })),
  ];
  for (const { name, prefix } of mounts) {
    const root = join(appsFolder, name);
    await app.register(fastifyStatic, {
      root,
      prefix,
      decorateReply: name === "shell",
      cacheControl: false,
      preCompressed: true,
      setHeaders(response, path) {
        response.setHeader("vary", "Accept-Encoding");
        const isHashed = path.startsWith(join(root, "static") + sep);
        response.setHeader(
          "cache-control",
          isHashed ? "public, max-age=31536000, immutable" : "no-cache",
        );
      },
    });
  }

  // Any other address is a page, which the shell's router draws.
  app.setNotFoundHandler((request, reply) => {
    const isRead = request.method === "GET" || request.method === "HEAD";
    const { url } = request;
    if (!isRead || NOT_A_PAGE.test(url) || FILE_AT_THE_TOP.test(url))
      throw notFound();
    if (url.startsWith(EMBED_PREFIX)) allowFraming(reply);
    return reply.sendFile("index.html");
  });
}

/** Takes the `internal` remote out of what `servePortals` serves. */
export function withholdBackOffice(app: FastifyInstance, appsFolder: string) {
  app.addHook("onRequest", async ({ routeOptions }) => {
    if (routeOptions.url?.startsWith("/remotes/internal/")) throw notFound();
  });
  app.get("/config.json", { schema: { hide: true } }, async (_, reply) => {
    const file = join(appsFolder, "shell", "config.json");
    const settings = JSON.parse(await readFile(file, "utf8")) as {
      remotes?: { internal?: unknown };
    };
    delete settings.remotes?.internal;
    return reply.header("cache-control", "no-cache").send(settings);
  });
}
