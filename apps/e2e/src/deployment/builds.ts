import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cp,
  mkdtemp,
  readdir,
  readFile,
  rm,
  symlink,
  writeFile,
} from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { WORKSPACE } from "../production/ronda";
import { expect } from "../support";

const SOURCES = [
  "libs",
  "tools/federation",
  "package.json",
  "tsconfig.base.json",
  "tsconfig.json",
];

const run = (program: string, words: string[], cwd: string, env = {}) =>
  promisify(execFile)(join(WORKSPACE, "node_modules/.bin", program), words, {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  });

export async function build(app: string, into: string, workspace = WORKSPACE) {
  await run(
    "rsbuild",
    ["build", "--dist-path", into],
    join(workspace, "apps", app),
  );
}

/** Builds a copy of the sources, with one text replaced in one file. */
export async function buildChanged(
  app: string,
  into: string,
  { file, from, to },
) {
  const copy = await mkdtemp(join(tmpdir(), "ronda-sources-"));
  try {
    for (const path of [...SOURCES, `apps/${app}`]) {
      await cp(join(WORKSPACE, path), join(copy, path), { recursive: true });
    }
    await symlink(join(WORKSPACE, "node_modules"), join(copy, "node_modules"));
    const text = await readFile(join(copy, file), "utf8");
    expect(text).toMatch(from);
    await writeFile(join(copy, file), text.replace(from, to));
    await build(app, into, copy);
  } finally {
    await rm(copy, { recursive: true });
  }
}

export async function affectedBy(file: string, scratch: string) {
  const env = {
    NX_WORKSPACE_DATA_DIRECTORY: scratch,
    NX_CACHE_DIRECTORY: scratch,
  };
  const words = ["show", "projects", "--affected", "--json", `--files=${file}`];
  return JSON.parse((await run("nx", words, WORKSPACE, env)).stdout).sort();
}

/** Each file's digest, by its path within the folder. */
export async function digestsIn(folder: string) {
  const digests = {};
  for (const entry of await readdir(folder, {
    recursive: true,
    withFileTypes: true,
  })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    digests[relative(folder, path)] = createHash("sha256")
      .update(await readFile(path))
      .digest("hex");
  }
  return digests;
}
