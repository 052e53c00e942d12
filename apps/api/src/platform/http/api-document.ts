import swagger from "@fastify/swagger";
import { API_PREFIX } from "@ronda/contract";
import { API_AREAS, OTHER_AREA } from "@ronda/domain";
import type { FastifyInstance } from "fastify";
import {
  jsonSchemaTransform,
  jsonSchemaTransformObject,
} from "fastify-type-provider-zod";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const bearer = (description: string) =>
  ({ type: "http", scheme: "bearer", description }) as const;

/** Serves the OpenAPI document of the routes that are added after it. */
export async function serveApiDocument(app: FastifyInstance) {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Ronda", version: "1" },
      tags: [...API_AREAS.map(({ label }) => label), OTHER_AREA].map(
        ({ en }) => ({ name: en }),
      ),
      components: {
        securitySchemes: {
          bearer: bearer("The access token of a signed-in user."),
          apiToken: bearer("A personal API token, with the scopes listed."),
          sourceKey: bearer("The key of a source of alerts."),
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });

  // It is megabytes long and open to anyone, so each form is made once.
  let text: string | undefined;
  let zipped: Promise<Buffer> | undefined;
  app.get(
    `${API_PREFIX}/openapi.json`,
    { schema: { hide: true } },
    async ({ headers }, reply) => {
      text ??= JSON.stringify(app.swagger());
      reply.type("application/json").header("vary", "accept-encoding");
      if (!headers["accept-encoding"]?.includes("gzip")) return text;
      reply.header("content-encoding", "gzip");
      return (zipped ??= promisify(gzip)(text));
    },
  );
}
