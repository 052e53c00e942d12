// Apart from Jest, since packaging rewrites the build that other tests are running.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { strFromU8, unzipSync } from "fflate";
import { extractText } from "unpdf";
import { clientOf } from "./bench/demo-server.mjs";
import { SCAN_FILES } from "./bench/scan-files.mjs";
import { timeImport } from "./bench/time-import.mjs";
import { WORKSPACE } from "./run.mjs";

const scratch = mkdtempSync(join(tmpdir(), "ronda-install-"));
const running = new Set();
after(() => {
  for (const pid of running) process.kill(pid, "SIGKILL");
  rmSync(scratch, { recursive: true, maxRetries: 3 });
});

// A user's shell: without what `npm run` adds, such as this checkout's programs and settings.
const SHELL = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(lifecycle|package|config_(local_prefix|ignore_scripts|engine_strict))|NODE_TEST)/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(":"),
};
const sh = async (cwd, [program, ...words], env = SHELL) =>
  (
    await promisify(execFile)(program, words, { cwd, env, maxBuffer: 1e8 })
  ).stdout.trim();
const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

const ONLY_NODE = join(scratch, "bin");
mkdirSync(ONLY_NODE);
symlinkSync(process.execPath, join(ONLY_NODE, "node"));

test("installed from the tarball", async (t) => {
  const printed = await sh(WORKSPACE, ["npm", "run", "--silent", "package"]);
  const folder = await install(
    "tarball",
    join(WORKSPACE, printed.split("\n").at(-1)),
  );

  await t.test("every package has its locked version", () => {
    const locked = new Set(releasesIn(WORKSPACE));
    const installed = releasesIn(folder);
    assert.ok(installed.length > 200);
    assert.deepEqual(
      installed.filter((release) => !locked.has(release)),
      [],
    );
  });
  await exercise(t, folder);
});

test("installed from a git URL", async (t) => {
  // Of the files as they are now, committed or not.
  const repository = join(scratch, "repository");
  const paths = await sh(WORKSPACE, [
    "git",
    "ls-files",
    "-co",
    "--exclude-standard",
  ]);
  for (const path of paths.split("\n")) {
    const from = join(WORKSPACE, path);
    if (existsSync(from)) cpSync(from, join(repository, path));
  }
  const git = (...words) =>
    sh(repository, [
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@ronda.test",
      ...words,
    ]);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--message", "Everything");
  await exercise(t, await install("git", `git+file://${repository}`));
});

async function install(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await sh(folder, [
    "npm",
    "install",
    "--prefer-offline",
    "--no-audit",
    source,
  ]);
  return folder;
}

/** Each `name@version` in a folder's lockfile, but Ronda's own. */
function releasesIn(folder) {
  return Object.entries(jsonIn(folder, "package-lock.json").packages)
    .map(
      ([path, { version }]) =>
        `${path.split("node_modules/").at(-1)}@${version}`,
    )
    .filter((release) => !/^(ronda)?@(\d|undefined)/.test(release));
}

async function exercise(t, folder) {
  const home = join(folder, "node_modules/ronda");
  const ronda = join(folder, "node_modules/.bin/ronda");
  const settings = (data) => ({
    PATH: ONLY_NODE,
    PORT: "0",
    RONDA_DATA_DIR: join(folder, data),
  });

  await t.test("it has all that the server reads, and no build tool", () => {
    const filesIn = (root) =>
      readdirSync(join(root, "dist/apps/api"), { recursive: true }).sort();
    assert.deepEqual(filesIn(home), filesIn(WORKSPACE));
    assert.ok(filesIn(home).includes("specimen-card.png"));
    createRequire(join(home, "dist/apps/api/main.js")).resolve(
      "@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country.mmdb",
    );

    const named = (pattern) =>
      releasesIn(folder).filter((release) => pattern.test(release));
    assert.deepEqual(named(/^(nx@|typescript@|cypress@|@rsbuild|@rspack)/), []);
    for (const [name, version] of Object.entries(
      jsonIn(WORKSPACE, "package.json").overrides,
    )) {
      assert.deepEqual(named(new RegExp(`^${name}@`)), [`${name}@${version}`]);
    }
  });

  await t.test("ronda demo serves pages, documents and imports", async () => {
    // Quicker than letting it make its data.
    const backup = join(WORKSPACE, "apps/api/test/released/demo.backup");
    await sh(folder, [ronda, "restore", backup], settings("demo"));
    const { url, stop } = await startInBackground(
      ronda,
      "demo",
      settings("demo"),
    );
    await checkPages(url);
    await checkWork(url);
    await stop();
  });

  await t.test(
    "ronda serve starts empty, and outlives the shell that started it",
    async () => {
      const { url, stop } = await startInBackground(
        ronda,
        "serve",
        settings("real"),
      );
      await setTimeout(1000);
      await checkPages(url);
      await stop();
    },
  );
}

/** From a shell that exits once the server is ready. */
async function startInBackground(ronda, command, env) {
  const shell = spawn(
    "/bin/sh",
    ["-c", '"$0" "$1" 2>&1 & echo $!; exec >&-; read line', ronda, command],
    {
      cwd: scratch,
      env,
      stdio: ["pipe", "pipe", "inherit"],
    },
  );
  const lines = [];
  const output = createInterface(shell.stdout);
  const ended = once(output, "close");
  const url = await new Promise((resolve) => {
    output.on("close", resolve).on("line", (line) => {
      if (lines.push(line) === 1) running.add(Number(line));
      const [, address] = /^Ronda is ready at (\S+)/.exec(line) ?? [];
      if (address) resolve(address);
    });
  });
  const pid = Number(lines[0]);
  void ended.then(() => running.delete(pid));
  shell.stdin.end();
  assert.ok(url, lines.join("\n"));
  return {
    url,
    async stop() {
      process.kill(pid);
      await ended;
    },
  };
}

async function checkPages(url) {
  async function read(path, type) {
    const response = await fetch(new URL(path, url));
    assert.equal(response.status, 200, path);
    assert.match(response.headers.get("content-type"), type, path);
    return response.text();
  }
  const page = await read("/dc/dashboard/overview", /html/);
  const scripts = [...page.matchAll(/src="([^"]+\.js)"/g)];
  assert.ok(scripts.length);
  for (const [, path] of scripts) await read(path, /javascript/);

  await read("/config.json", /json/);
  for (const name of ["company", "guardian", "internal"]) {
    await read(`/remotes/${name}/remote-entry.js`, /javascript/);
  }
}

async function checkWork(url) {
  const [admin, company] = [clientOf(url, "admin"), clientOf(url, "company")];
  const download = async (client, ...call) =>
    new Uint8Array(await (await client.request(...call)).arrayBuffer());
  const textIn = (zip) =>
    Object.values(unzipSync(zip))
      .map((part) => strFromU8(part))
      .join();

  const PENTEST = "Kirana Merchant Portal Pentest";
  const programs = await admin.data(
    `/bugbounty/internal/program/list?search=${PENTEST}`,
  );
  const [{ _id: pentest }] = programs.bugbountyprogram;

  const pdf = await download(
    admin,
    `/bugbounty/internal/program/final-report/preview/${pentest}`,
  );
  assert.match(
    (await extractText(pdf, { mergePages: true })).text,
    new RegExp(PENTEST),
  );

  const templates = await admin.data(
    "/reference/internal/template/detail/bugbounty-template-export-report",
  );
  const word = await download(
    admin,
    `/bugbounty/internal/program/generate-report/${pentest}`,
    {
      url: templates.data[0].url,
    },
  );
  assert.match(textIn(word), new RegExp(PENTEST));

  const workbook = await download(
    company,
    "/bugbounty/company/program/report/export?format=xlsx",
  );
  assert.match(textIn(workbook), new RegExp(PENTEST));

  const { project } = await company.data("/scan/company/project/create", {
    name: "Installed",
  });
  const { scan } = await timeImport(
    company.data,
    project._id,
    new Blob(SCAN_FILES.nuclei(3)),
  );
  assert.equal(scan.created, 3);
}
