import { startMailServer } from "@ronda/mail-server";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "../support";
import { createAdmin, freePort, serve } from "./ronda";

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

  const adminLink = await createAdmin(env, adminEmail);
  const stop = await serve(env);

  return {
    url,
    adminLink,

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
      await stop();
      await smtp.close();
      await rm(env.RONDA_DATA_DIR, { recursive: true });
    },
  };
}
