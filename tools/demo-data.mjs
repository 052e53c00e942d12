import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WORKSPACE } from "./run.mjs";

/**
 * Runs the built demo until it has made its data, and gives the folder, which
 * lasts as long as this process.
 *
 * @param {(url: string) => Promise<void>} [visit] Is called before it stops.
 * @returns {Promise<string>}
 */
export async function makeDemoData(visit) {
  const folder = mkdtempSync(join(tmpdir(), "ronda-e2e-"));
  const demo = spawn(process.execPath, ["dist/apps/api/main.js", "demo"], {
    cwd: WORKSPACE,
    env: { PORT: "0", RONDA_DATA_DIR: folder },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => {
    demo.kill("SIGKILL");
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });

  createInterface(demo.stdout).on("line", async (line) => {
    const url = /^Ronda is ready at (\S+)/.exec(line)?.[1];
    if (!url) return;
    await visit?.(url);
    demo.kill();
  });
  const [status] = await once(demo, "close");
  if (status !== 0) throw new Error("The demo could not make its data");
  return folder;
}
