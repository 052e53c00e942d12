import { existsSync } from "node:fs";
import { run } from "./run.mjs";
import { onPath } from "./test-needs.mjs";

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
  const found = process.env.RONDA_CHROMIUM || browserOnPath();
  if (found) return found;

  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run(
      "apt-get update -qq && apt-get install -y -qq chromium-headless-shell || true",
      {
        DEBIAN_FRONTEND: "noninteractive",
      },
    );
    const installed = browserOnPath();
    if (installed) return installed;
  }

  run("npx playwright install --no-shell chromium");
  const { chromium } = await import("@playwright/test");
  return chromium.executablePath();
}

const browserOnPath = () => NAMES.map(onPath).find(Boolean);
