// The four apps with live reload behind one address, and the demo's API, which
// is rebuilt and restarted on change. Uses PORT and the four ports after it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { installDependencies } from "./install.mjs";
import { WORKSPACE } from "./run.mjs";
import { stopWithParent } from "./stop-with-parent.mjs";

stopWithParent();
installDependencies();
// Not before now: a fresh clone has no packages.
const { createRsbuild, loadConfig, mergeRsbuildConfig } =
  await import("@rsbuild/core");

const HOST = "127.0.0.1";
const PORT = Number(process.env.PORT || 4200);
const API_PORT = PORT + 1;

const REMOTES = ["guardian", "company", "internal"].map((name, index) => ({
  name,
  base: `/remotes/${name}`,
  port: API_PORT + 1 + index,
}));

/** @param {number} port */
const local = (port) => `http://${HOST}:${port}`;

/** @type {import("node:child_process").ChildProcess | undefined} */
let api;

/**
 * @param {string} app
 * @param {import("@rsbuild/core").RsbuildConfig} changes
 */
async function bundlerFor(app, changes) {
  const cwd = join(WORKSPACE, "apps", app);
  const { content } = await loadConfig({ cwd });
  return createRsbuild({ cwd, config: mergeRsbuildConfig(content, changes) });
}

/**
 * @param {string} app
 * @param {import("@rsbuild/core").ServerConfig} server
 */
async function serve(app, server) {
  const bundler = await bundlerFor(app, {
    mode: "development",
    // It is served from memory; what `npm start` built stays as it is.
    output: { cleanDistPath: false },
    server: { host: HOST, strictPort: true, printUrls: false, ...server },
  });
  await bundler.startDevServer();
}

/** Waits for the exit, because only one process may hold the data folder. */
async function stopApi() {
  if (api?.kill()) await once(api, "exit");
}

async function restartApi() {
  await stopApi();
  api = spawn(process.execPath, ["dist/apps/api/main.js", "demo"], {
    cwd: WORKSPACE,
    env: { ...process.env, PORT: String(API_PORT) },
    stdio: ["ignore", "pipe", "inherit"],
  });
  // The API announces its own port, but the one to open is the shell's.
  api.stdout?.on("data", (text) => {
    process.stdout.write(String(text).replace(local(API_PORT), local(PORT)));
  });
}

async function watchApi() {
  const bundler = await bundlerFor("api", {});
  bundler.onAfterBuild(async ({ stats }) => {
    if (!stats?.hasErrors()) await restartApi();
  });
  await bundler.build({ watch: true });
}

process.on("exit", () => api?.kill());
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => stopApi().then(() => process.exit()));
}

for (const { name, base, port } of REMOTES) await serve(name, { base, port });
await serve("shell", {
  port: PORT,
  proxy: {
    "/api/": local(API_PORT),
    "/socket.io": { target: local(API_PORT), ws: true },
    ...Object.fromEntries(REMOTES.map(({ base, port }) => [base, local(port)])),
  },
});
await watchApi();
