import { statSync } from "node:fs";
import { clientOf, loginOf } from "./demo-server.mjs";

/** @typedef {{ ms: number, bytes: number, stall?: number }} Timing */

const TEMPLATES =
  "/reference/internal/template/detail/bugbounty-template-export-report";

/**
 * From the request to the last byte.
 *
 * @param {string} url
 * @param {string} program
 * @returns {Promise<Timing>}
 */
export async function timeWord(url, program) {
  const admin = clientOf(url, "admin");
  const [template] = (await admin.data(TEMPLATES)).data;
  const start = performance.now();
  const response = await admin.request(
    `/bugbounty/internal/program/generate-report/${program}`,
    { url: template.url },
  );
  const { byteLength } = await response.arrayBuffer();
  return { ms: performance.now() - start, bytes: byteLength };
}

/**
 * From the click to the saved file, with an empty cache, and the longest that
 * the page's main thread was held up meanwhile.
 *
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {string} program
 * @returns {Promise<Timing>}
 */
export async function timePdf(browser, url, program) {
  const context = await browser.newContext({ baseURL: url, locale: "en" });
  await context.request.post("/api/user/auth/sign-in", {
    data: loginOf("company"),
  });
  const page = await context.newPage();
  await page.goto(`/dc/assessment/program/detail/${program}`, {
    waitUntil: "networkidle",
  });
  await page.getByRole("button", { name: "Export Report" }).click();
  const button = page.getByRole("button", { name: "Download PDF" });
  await button.hover();

  const stalls = await page.evaluateHandle(() => {
    const seen = { longest: 0, last: performance.now() };
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    }, 10);
    return seen;
  });
  const start = performance.now();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 600_000 }),
    button.click(),
  ]);
  const { size } = statSync(await download.path());
  const ms = performance.now() - start;
  const stall = await stalls.evaluate(({ longest }) => longest);
  await context.close();
  return { ms, bytes: size, stall };
}
