import { startMailServer } from "@ronda/mail-server";
import {
  chmod,
  cp,
  mkdtemp,
  readFile,
  rename,
  rm,
  symlink,
  writeFile,
} from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { createAdmin, freePort, serve, WORKSPACE } from "../production/ronda";
import { expect } from "../support";
import { startNginx } from "./nginx";

export const POSTGRES_URL = process.env.RONDA_TEST_DATABASE_URL;

/** The version that the example deployments name. */
export const FIRST = "0.1.0";

const APPS = ["shell", "company", "guardian", "internal"];
const HOSTS = ["company", "guardian", "office"];

/** An empty install, as docs/deployment.md describes it. */
export async function deploy(adminEmail: string, cleanups) {
  const temporary = async () => {
    const folder = await mkdtemp(join(tmpdir(), "ronda-e2e-"));
    cleanups.push(() => rm(folder, { recursive: true }));
    return folder;
  };
  const root = await temporary();
  // Started by root, nginx reads as another user.
  await chmod(root, 0o755);
  const inRoot = (...parts) => join(root, ...parts);
  const copyIn = (from, ...to) =>
    cp(join(WORKSPACE, from), inRoot(...to), { recursive: true });
  for (const app of APPS) await copyIn(`dist/apps/${app}`, app, FIRST);
  await copyIn("deploy/nginx/deployments", "deployments");
  for (const host of HOSTS) {
    await symlink(`../../shell/${FIRST}`, inRoot("deployments", host, "shell"));
  }

  // Nothing listens on 4202's: nginx must pass over a process that is down.
  const ports = {};
  for (const port of [8080, 4201, 4202, 4203]) ports[port] = await freePort();
  const urls = Object.fromEntries(
    HOSTS.map((host) => [host, `http://${host}.localhost:${ports[8080]}`]),
  );
  const smtp = await startMailServer();
  cleanups.push(smtp.close);
  const env = {
    ...smtp.settings,
    DATABASE_URL: await createDatabase(cleanups),
    RONDA_DATA_DIR: await temporary(),
    RONDA_TRUSTED_PROXIES: "127.0.0.1",
    RONDA_PUBLIC_URL: urls.guardian,
    RONDA_COMPANY_URL: urls.company,
    RONDA_OFFICE_URL: urls.office,
  };
  const adminLink = await createAdmin(env, adminEmail);
  cleanups.push(
    await serve({ ...env, PORT: `${ports[4201]}`, RONDA_STAFF_ACCESS: "off" }),
  );
  cleanups.push(await serve({ ...env, PORT: `${ports[4203]}` }));
  cleanups.push(await startNginx(root, ports));

  return {
    urls,
    adminLink,
    folderOf: inRoot,
    /** Past nginx. Each also serves the portals by itself. */
    publicApi: `http://127.0.0.1:${ports[4201]}`,
    officeApi: `http://127.0.0.1:${ports[4203]}`,

    async linkMailedTo(address: string) {
      await expect.poll(() => smtp.mailTo(address)).not.toEqual([]);
      return smtp.mailTo(address)[0].link;
    },

    /** The whole of a release or a rollback, once the files are there. */
    async useGuardian(version: string) {
      const file = inRoot("deployments/guardian/config.json");
      const settings = JSON.parse(await readFile(file, "utf8"));
      settings.remotes.guardian.url = `/remotes/guardian/${version}/`;
      await writeFile(`${file}.new`, JSON.stringify(settings));
      await rename(`${file}.new`, file);
    },
  };
}

async function createDatabase(cleanups) {
  const name = `ronda_e2e_${crypto.randomUUID().replaceAll("-", "")}`;
  const owner = new pg.Client(POSTGRES_URL);
  await owner.connect();
  cleanups.push(() => owner.end());
  await owner.query(`create database ${name}`);
  cleanups.push(() => owner.query(`drop database ${name} with (force)`));
  return Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
}
