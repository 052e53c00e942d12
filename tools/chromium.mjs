import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./run.mjs";

const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
];

/**
 * The browser in `RONDA_CHROMIUM`, else one on PATH, else one that it installs:
 * Debian's package where it may, and otherwise Playwright's own build.
 *
 * @returns {Promise<string>}
 */
export async function findChromium() {
  const found = process.env.RONDA_CHROMIUM || onPath();
  if (found) return found;

  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run(
      "apt-get update -qq && apt-get install -y -qq chromium-headless-shell || true",
      {
        DEBIAN_FRONTEND: "noninteractive",
      },
    );
    const installed = onPath();
    if (installed) return installed;
  }

  run("npx playwright install --no-shell chromium");
  const { chromium } = await import("@playwright/test");
  return chromium.executablePath();
}

function onPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  ).find((path) => existsSync(path));
}
