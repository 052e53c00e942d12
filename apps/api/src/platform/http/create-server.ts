import cookie from "@fastify/cookie";
import Fastify, { type FastifyInstance } from "fastify";
import { serializerCompiler } from "fastify-type-provider-zod";
import type { Config } from "../config";
import { notFound } from "../errors";
import { openLog } from "../monitoring/log";
import { HOUR } from "../time";
import { serveApiDocument } from "./api-document";
import { acceptJsonBodies, BODY_LIMIT } from "./json-body";
import { servePortals } from "./portals";
import { requestIdsBehind } from "./request-id";
import { RequestLog } from "./request-log";
import { setSecurityHeaders } from "./security-headers";
import { sendError } from "./send-error";

/** A server with our conventions and no endpoint yet. */
export async function createServer(
  config: Config,
  portalsFolder: string | undefined,
): Promise<FastifyInstance> {
  const requestLog = new RequestLog();
  const app = Fastify({
    loggerInstance: openLog(config),
    logController: requestLog,
    genReqId: requestIdsBehind(config.trustedProxies),
    // A request that has reached us is answered, even while we stop.
    return503OnClosing: false,
    bodyLimit: BODY_LIMIT,
    // Long enough for evidence over a slow line.
    requestTimeout: HOUR * 1000,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    frameworkErrors: sendError,
  });
  app.decorate("answers", requestLog.answers);
  app.setErrorHandler(sendError);
  app.setSerializerCompiler(serializerCompiler);
  acceptJsonBodies(app);

  await app.register(cookie);
  await setSecurityHeaders(app);
  await serveApiDocument(app);

  if (portalsFolder) await servePortals(app, portalsFolder);
  else {
    app.setNotFoundHandler(() => {
      throw notFound();
    });
  }
  return app;
}
