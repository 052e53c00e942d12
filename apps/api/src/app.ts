import type { FastifyInstance } from "fastify";
import { identifySender } from "./modules/alert-sources/source-keys";
import { identifyToken } from "./modules/api-tokens/identify-token";
import { serveUserChannel } from "./modules/notifications/user-channel";
import type { DemoFacts } from "./modules/reference/reference.routes";
import { identifyRequest } from "./modules/sessions/identify";
import type { Context } from "./platform/context";
import { bindRoutes } from "./platform/http/bind-routes";
import { createServer } from "./platform/http/create-server";
import { withholdBackOffice } from "./platform/http/portals";
import { isShutOut } from "./platform/staff-access";
import { allRoutes } from "./routes";

interface AppOptions {
  /** Where the built shell and remotes are. Without it, only the API is served. */
  portalsFolder?: string;
  demo?: DemoFacts;
}

export async function createApp(
  ctx: Context,
  { portalsFolder, demo = null }: AppOptions = {},
): Promise<FastifyInstance> {
  const app = await createServer(ctx.config, portalsFolder);
  if (portalsFolder && !ctx.config.admitsStaff) {
    withholdBackOffice(app, portalsFolder);
  }
  bindRoutes(app, ctx, allRoutes(demo), {
    async actor(request) {
      const actor =
        (await identifyToken(ctx, request)) ??
        (await identifyRequest(ctx, request));
      return actor && isShutOut(ctx, actor) ? null : actor;
    },
    sender: (request) => identifySender(ctx, request),
  });
  serveUserChannel(app, ctx);
  await app.ready();
  return app;
}
