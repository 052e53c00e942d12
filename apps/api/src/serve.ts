import type { FastifyInstance } from "fastify";
import { tidyUp } from "./housekeeping";
import type { Context } from "./platform/context";
import { loggable } from "./platform/http/send-error";
import { StartupError } from "./platform/startup-error";
import { HOUR } from "./platform/time";

const HOST = "127.0.0.1";

/** Listens until the process is told to stop, and returns the URL. */
export async function serve(
  app: FastifyInstance,
  ctx: Context,
): Promise<string> {
  const { port } = ctx.config;
  await tidyUp(ctx);
  const url = await app
    .listen({ host: HOST, port })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EADDRINUSE") throw error;
      throw new StartupError(`Port ${port} is in use. Set PORT to another.`);
    });

  const housekeeping = setInterval(() => {
    tidyUp(ctx).catch((error) =>
      app.log.error({ err: loggable(error) }, "Housekeeping failed"),
    );
  }, HOUR * 1000);

  // Ctrl+C can arrive twice: from the terminal, and passed on by npm.
  let stopping: Promise<void> | undefined;
  const stop = () => {
    clearInterval(housekeeping);
    stopping ??= app.close().then(ctx.close);
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return url;
}
