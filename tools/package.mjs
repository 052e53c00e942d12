// Makes dist/ronda-VERSION.tgz. npm reads no lockfile and no `overrides` in a
// package that it installs, so the tarball carries the locked packages inside it.
import { execSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installDependencies } from "./install.mjs";
import { run, WORKSPACE } from "./run.mjs";

/** npm picks its binary for the machine that installs. It has no other dependency. */
const NATIVE = "@node-rs/argon2";

installDependencies();
run("npm run --silent build");

const stage = mkdtempSync(join(tmpdir(), "ronda-package-"));
process.on("exit", () => rmSync(stage, { recursive: true }));
/** @param {string} command */
const inStage = (command) =>
  execSync(command, { cwd: stage, stdio: ["ignore", "pipe", "inherit"] });

const manifest = JSON.parse(
  readFileSync(join(WORKSPACE, "package.json"), "utf8"),
);
for (const path of [
  ...manifest.files,
  ".npmrc",
  "package.json",
  "package-lock.json",
  "README.md",
]) {
  cpSync(join(WORKSPACE, path), join(stage, path), { recursive: true });
}
inStage("npm ci --omit=dev --prefer-offline --no-audit --no-fund");

const { scripts, devDependencies, overrides, ...shipped } = manifest;
shipped.bundleDependencies = Object.keys(manifest.dependencies).filter(
  (name) => name !== NATIVE,
);
writeFileSync(join(stage, "package.json"), JSON.stringify(shipped, null, 2));

const name = String(inStage("npm pack --loglevel warn")).trim();
cpSync(join(stage, name), join(WORKSPACE, "dist", name));
console.log(`dist/${name}`);
