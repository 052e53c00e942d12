import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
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
  "apps/company",
  "apps/guardian",
  "apps/shell",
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

/**
 * Gives `work` a copy of the sources to change and build. A build's bytes depend
 * on its folder, so only builds of one copy can be compared.
 */
export async function withSources(work) {
  const copy = await mkdtemp(join(tmpdir(), "ronda-sources-"));
  try {
    for (const path of SOURCES) {
      await cp(join(WORKSPACE, path), join(copy, path), { recursive: true });
    }
    await symlink(join(WORKSPACE, "node_modules"), join(copy, "node_modules"));
    await work({
      async change({ file, from, to }) {
        const text = await readFile(join(copy, file), "utf8");
        expect(text).toMatch(from);
        await writeFile(join(copy, file), text.replace(from, to));
      },
      async build(app: string, into = join(copy, "built", randomUUID())) {
        await run(
          "rsbuild",
          ["build", "--dist-path", into],
          join(copy, "apps", app),
        );
        return digestsIn(into);
      },
    });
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
async function digestsIn(folder: string) {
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
