import formbody from "@fastify/formbody";
import multipart from "@fastify/multipart";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Actor } from "../actor";
import type { Context } from "../context";
import { once } from "../idempotency";
import type { Sender } from "../sender";
import { addressesOf } from "./addresses";
import { admit, readmit, type Identify } from "./admit";
import type { Route } from "./route";
import { schemaOf } from "./route-schema";
import { validatorFor } from "./validation";

export function bindRoutes(
  app: FastifyInstance,
  ctx: Context,
  routes: Route[],
  identify: Identify,
): void {
  for (const name of ["actor", "sender", "arrivedAt", "readmit"]) {
    app.decorateRequest(name, null);
  }
  app.addHook("onRequest", async (request) => {
    request.setDecorator("arrivedAt", ctx.now());
  });

  function bind(scope: FastifyInstance, route: Route) {
    const { endpoint } = route;
    for (const address of addressesOf(endpoint)) {
      scope.route({
        method: endpoint.method,
        url: address.url,
        bodyLimit: endpoint.bodyLimit,
        config: { valueLimit: endpoint.valueLimit },
        schema: schemaOf(endpoint, address),
        validatorCompiler: validatorFor(endpoint),
        // Before the body is read: a stranger's upload costs us nothing.
        onRequest: (request) =>
          admit(ctx, request, { endpoint, address, identify }),
        preHandler: readmit,
        handler: (request, reply) => answer(ctx, route, request, reply),
      });
    }
  }

  // A scope for each encoding, so that only endpoints that ask for a parser have it.
  for (const encoding of new Set(
    routes.map(({ endpoint }) => endpoint.encoding),
  )) {
    app.register(async (scope) => {
      if (encoding === "form") await scope.register(formbody);
      if (encoding === "multipart") await scope.register(multipart);
      if (encoding === "raw") acceptAnyBody(scope);
      for (const route of routes) {
        if (route.endpoint.encoding === encoding) bind(scope, route);
      }
    });
  }
}

function acceptAnyBody(scope: FastifyInstance) {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_, bytes, done) =>
    done(null, bytes),
  );
}

async function answer(
  ctx: Context,
  { endpoint, handle }: Route,
  request: FastifyRequest,
  reply: FastifyReply,
) {
  const actor = request.getDecorator<Actor | null>("actor");
  const sender = request.getDecorator<Sender | null>("sender");
  const arrivedAt = request.getDecorator<Date>("arrivedAt");
  const { params, query, body } = request;
  const work = () =>
    handle(ctx, {
      actor,
      sender,
      arrivedAt,
      params,
      query,
      body,
      request,
      reply,
    });

  reply.header("cache-control", "no-store");
  if (endpoint.isDownload) return work();

  const key = request.headers["idempotency-key"];
  if (!endpoint.idempotent || !actor || typeof key !== "string") {
    return { data: await work() };
  }
  const asked = [endpoint.path, params, body];
  return {
    data: await once(ctx, { userId: actor.id, key, request: asked }, work),
  };
}
