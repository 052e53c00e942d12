import type { FastifyInstance } from "fastify";
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { StartupError } from "../startup-error";

const SWEEP_MS = 50;

/** `close` lets the requests in flight finish, and waits for no other connection. */
export async function listen(
  app: FastifyInstance,
  { host, port }: { host: string; port: number },
  settings: { host: string; port: string },
) {
  const latest = new Map<Socket, ServerResponse | null>();
  app.server
    .on("connection", (socket: Socket) => {
      latest.set(socket, null);
      socket.on("close", () => latest.delete(socket));
    })
    .on("request", ({ socket }, response) => {
      if (latest.has(socket)) latest.set(socket, response);
    });

  const url = await app
    .listen({ host, port })
    .catch((error: NodeJS.ErrnoException) => {
      throw new StartupError(
        error.code === "EADDRINUSE"
          ? `Port ${port} is in use. Set ${settings.port} to another.`
          : `Cannot listen as ${settings.host} and ${settings.port} say: ${error.message}`,
      );
    });

  async function close() {
    // Node would wait for a connection that is kept alive after its last answer.
    const sweep = setInterval(() => {
      for (const [socket, response] of latest)
        if (!response || response.writableFinished) socket.destroy();
    }, SWEEP_MS);
    await app.close();
    clearInterval(sweep);
  }
  return { url, close };
}
