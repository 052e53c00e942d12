import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run, WORKSPACE } from "./run.mjs";

/** Installs what the lockfile lists, unless all of it is there already. */
export function installDependencies() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isComplete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      !path || optional || installed[path]?.version === version,
  );
  if (!isComplete) run("npm install --no-save --include=dev");
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(WORKSPACE, lockfile);
  return existsSync(path)
    ? JSON.parse(readFileSync(path, "utf8")).packages
    : {};
}
