import { API_PREFIX, liveness, readiness } from "@ronda/contract";
import Fastify, { type FastifyInstance } from "fastify";
import type { Context } from "../context";
import { sendError } from "../http/send-error";
import type { Metrics } from "./metrics";
import { requireReady } from "./readiness";

const OK = { data: { status: "ok" } };

/** For the operator's network alone. It is all that a worker listens with. */
export function createMonitorServer(
  ctx: Context,
  metrics: Metrics,
): FastifyInstance {
  return Fastify()
    .setErrorHandler(sendError)
    .get("/metrics", async (_, reply) =>
      reply.type(metrics.contentType).send(await metrics.read()),
    )
    .get(API_PREFIX + liveness.path, async () => OK)
    .get(API_PREFIX + readiness.path, () =>
      requireReady(ctx.readiness).then(() => OK),
    );
}
