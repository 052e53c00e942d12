import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chown, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

/** Debian keeps the server's programs here, off PATH. */
const VERSIONS = "/usr/lib/postgresql";

/** PostgreSQL refuses to run as root. */
async function owner() {
  if (process.getuid() !== 0) return {};
  const idOf = async (flag) => +(await run("id", [flag, "postgres"])).stdout;
  return { uid: await idOf("-u"), gid: await idOf("-g") };
}

/** A server that a test may crash. It syncs its commits, and listens only in its own folder. */
export async function startOwnPostgres() {
  const cwd = await mkdtemp(join(tmpdir(), "ronda-postgres-"));
  const as = await owner();
  if (as.uid) await chown(cwd, as.uid, as.gid);
  const versions = existsSync(VERSIONS) ? await readdir(VERSIONS) : [];
  const PATH = versions
    .map((version) => join(VERSIONS, version, "bin"))
    .concat(process.env.PATH)
    .join(delimiter);
  const call = (program, ...words) =>
    run(program, ["-D", "data", ...words], { cwd, env: { PATH }, ...as });

  const options = `-k ${cwd} -c listen_addresses= -c fsync=on`;
  const start = () => call("pg_ctl", "-l", "log", "-o", options, "-w", "start");
  const crash = () => call("pg_ctl", "-m", "immediate", "-w", "stop");
  await call(
    "initdb",
    "-U",
    "ronda",
    "-A",
    "trust",
    "-E",
    "UTF8",
    "--locale=C.UTF-8",
    "--no-sync",
  );
  await start();
  afterAll(async () => {
    if (existsSync(join(cwd, "data", "postmaster.pid"))) await crash();
    await rm(cwd, { recursive: true });
  });
  return {
    url: `postgres://ronda@localhost/postgres?host=${cwd}`,
    start,
    crash,
  };
}
