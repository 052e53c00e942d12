import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WORKSPACE } from "../run.mjs";
import { median, rounded, verdict } from "./statistics.mjs";

const MOST_SECONDS = 10;

/** `npm start` on the embedded database: once to seed, and three times more. */
export async function timeStart() {
  const folder = mkdtempSync(join(tmpdir(), "ronda-bench-"));
  const seconds = [];
  while (seconds.length < 4) seconds.push(await secondsToReady(folder));
  rmSync(folder, { recursive: true });

  const [first = NaN, ...later] = seconds;
  return {
    "first, which seeds, s": rounded(first),
    "later, s": rounded(median(later)),
    target: verdict(median(later) < MOST_SECONDS),
  };
}

/** @param {string} RONDA_DATA_DIR */
async function secondsToReady(RONDA_DATA_DIR) {
  const start = performance.now();
  const npm = spawn("npm", ["start"], {
    cwd: WORKSPACE,
    env: { ...process.env, PORT: "0", DATABASE_URL: "", RONDA_DATA_DIR },
    stdio: ["ignore", "pipe", "inherit"],
  });
  /** @type {number | undefined} */
  let readyAt;
  createInterface(npm.stdout).on("line", (line) => {
    if (!line.startsWith("Ronda is ready")) return;
    readyAt = performance.now();
    npm.kill();
  });
  await once(npm, "close");
  if (!readyAt) throw new Error("The demo did not start");
  return (readyAt - start) / 1000;
}
