import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { expect } from "../support";

export const WORKSPACE = resolve(import.meta.dirname, "../../../..");
const RONDA = resolve(WORKSPACE, "tools/ronda.mjs");

/** Gives the link that the command prints. */
export async function createAdmin(env, email: string) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [RONDA, "create-admin", "--email", email],
    { env },
  );
  return stdout.trim().split("\n").at(-1) ?? "";
}

/** Gives the function that stops it. */
export async function serve(env) {
  const server = spawn(process.execPath, [RONDA, "serve"], {
    env: { RONDA_LOG_LEVEL: "warn", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  const [ready] = await Promise.race([once(server.stdout, "data"), closed]);
  expect(`${ready}`).toContain(
    `Ronda is ready at http://127.0.0.1:${env.PORT}`,
  );
  return async () => {
    server.kill();
    await closed;
  };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as { port: number };
  await once(probe.close(), "close");
  return port;
}
