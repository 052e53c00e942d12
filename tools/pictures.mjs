import { chromium } from "@playwright/test";
import { join } from "node:path";
import { loginOf, startDemo } from "./bench/demo-server.mjs";
import { findChromium } from "./chromium.mjs";
import { WORKSPACE } from "./run.mjs";

/** The manual's pictures: whose screen, its address, and links to follow. */
// prettier-ignore
const PICTURES = {
  "company-overview": ["company", "/dc/dashboard/overview"],
  "company-decision": ["company", "/dc/dashboard/overview", "Foto KTP dan swafoto"],
  "company-project": ["company", "/dc/scan/projects", "Dompet Kirana sites"],
  "company-incident": ["company", "/dc/incident-response/incident", "Merchant profiles", "See the notices"],
  "guardian-dashboard": ["guardian", "/dg/dashboard"],
  "guardian-report": ["guardian", "/dg/submission/draft", "Reset token", "Edit"],
  "guardian-wallet": ["guardian", "/dg/wallet"],
  "staff-dashboard": ["admin", "/di/dashboard"],
  "staff-queue": ["admin", "/di/report"],
  "staff-finance": ["finance", "/di/finance"],
};

const demo = await startDemo();
const browser = await chromium.launch({ executablePath: await findChromium() });

for (const [name, steps] of Object.entries(PICTURES)) {
  const [account = "", address = "", ...links] = steps;
  const page = await browser.newPage({
    baseURL: demo.url,
    viewport: { width: 1440, height: 900 },
    timezoneId: "Asia/Jakarta",
    reducedMotion: "reduce",
  });
  await page.request.post("/api/user/auth/sign-in", { data: loginOf(account) });
  await page.goto(address);
  for (const link of links) {
    await page.getByRole("link", { name: link }).first().click();
  }
  await page.mouse.move(0, 0);
  // Following a link starts no load that could be waited for.
  await page.waitForTimeout(4000);
  await page.screenshot({
    path: join(WORKSPACE, "docs/pictures", `${name}.png`),
  });
  await page.close();
}

await browser.close();
process.exit();
