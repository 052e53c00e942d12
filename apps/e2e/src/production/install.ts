import { startMailServer } from "@ronda/mail-server";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect } from "../support";

const RONDA = resolve(import.meta.dirname, "../../../../tools/ronda.mjs");

/** An empty install, set up as docs/operating.md says, with a real SMTP server. */
export async function install(adminEmail: string, moreSettings: object) {
  const smtp = await startMailServer();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = {
    ...smtp.settings,
    ...moreSettings,
    PORT: `${port}`,
    RONDA_PUBLIC_URL: url,
    RONDA_DATA_DIR: await mkdtemp(join(tmpdir(), "ronda-e2e-")),
  };

  const { stdout } = await promisify(execFile)(
    process.execPath,
    [RONDA, "create-admin", "--email", adminEmail],
    { env },
  );
  const server = spawn(process.execPath, [RONDA, "serve"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  const [ready] = await Promise.race([once(server.stdout, "data"), closed]);
  expect(`${ready}`).toContain(`Ronda is ready at ${url}`);

  return {
    url,
    adminLink: stdout.trim().split("\n").at(-1) ?? "",

    /** Waits for that mail to arrive. */
    async linkMailedTo(address: string, subject: RegExp) {
      const find = () =>
        smtp
          .mailTo(address)
          .findLast((mail) => subject.test(`${mail.subject}`));
      await expect.poll(find).toBeDefined();
      return find()?.link ?? "";
    },

    async remove() {
      server.kill();
      await closed;
      await smtp.close();
      await rm(env.RONDA_DATA_DIR, { recursive: true });
    },
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as { port: number };
  await once(probe.close(), "close");
  return port;
}
