import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const WORKSPACE = resolve(import.meta.dirname, "..");

/**
 * Runs a command line in the workspace, and ends this process if it fails.
 *
 * @param {string} command
 * @param {Record<string, string>} [env]
 */
export function run(command, env) {
  const { status } = spawnSync(command, {
    cwd: WORKSPACE,
    env: { ...process.env, ...env },
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}
