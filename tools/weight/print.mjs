// Usage: node tools/weight/print.mjs URL, with the demo running at URL.
import { chromium } from "@playwright/test";
import { findChromium } from "../chromium.mjs";
import {
  SCREENS,
  weighScreen,
} from "../../apps/e2e/src/weight/script-weight.mjs";

const [url = "http://127.0.0.1:4200"] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  for (const screen of SCREENS) {
    const { bytes, scripts } = await weighScreen(browser, url, screen);
    console.log(
      `${screen.name}: ${(bytes / 1000).toFixed(1)} kB of ${screen.budget / 1000}, in ${scripts.length} files`,
    );
  }
} finally {
  await browser.close();
}
