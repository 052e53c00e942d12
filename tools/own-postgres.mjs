import { execFile, execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { chown, mkdtemp, readdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

/** Debian keeps the server's programs here, off PATH. */
const VERSIONS = "/usr/lib/postgresql";

const CRASH = ["-D", "data", "-m", "immediate", "-w", "stop"];

/** PostgreSQL refuses to run as root. */
async function owner() {
  if (process.getuid?.() !== 0) return null;
  /** @param {string} flag */
  const idOf = async (flag) => +(await run("id", [flag, "postgres"])).stdout;
  return { uid: await idOf("-u"), gid: await idOf("-g") };
}

/**
 * A server that a test may crash. It syncs its commits, and listens only in its
 * own folder.
 *
 * @param {string[]} [settings] each as `name=value`
 */
export async function startOwnPostgres(settings = []) {
  const cwd = await mkdtemp(join(tmpdir(), "ronda-postgres-"));
  const as = await owner();
  if (as) await chown(cwd, as.uid, as.gid);
  const versions = existsSync(VERSIONS) ? await readdir(VERSIONS) : [];
  const PATH = versions
    .map((version) => join(VERSIONS, version, "bin"))
    .concat(process.env.PATH ?? [])
    .join(delimiter);
  const place = { cwd, env: { PATH }, ...as };

  const options = [`-k ${cwd}`, "listen_addresses=", ...settings].join(" -c ");
  const start = () =>
    run(
      "pg_ctl",
      ["-D", "data", "-l", "log", "-o", options, "-w", "start"],
      place,
    );
  await run(
    "initdb",
    "-D data -U ronda -A trust -E UTF8 --locale=C.UTF-8 --no-sync".split(" "),
    place,
  );
  await start();
  return {
    url: `postgres://ronda@localhost/postgres?host=${cwd}`,
    start,
    crash: () => run("pg_ctl", CRASH, place),
    /** At once, so that it can be called as a process exits. */
    remove() {
      if (existsSync(join(cwd, "data", "postmaster.pid")))
        execFileSync("pg_ctl", CRASH, place);
      rmSync(cwd, { recursive: true });
    },
  };
}
