// Times both exports of a pentest report as users meet them. See docs/reports.md.
import { chromium } from "@playwright/test";
import { parseArgs } from "node:util";
import { findChromium } from "../chromium.mjs";
import { run } from "../run.mjs";
import { startDemo } from "./demo-server.mjs";
import { makePentest } from "./pentest.mjs";
import { timePdf, timeWord } from "./time-exports.mjs";

const { values: options } = parseArgs({
  options: {
    findings: { type: "string", default: "200,2000" },
    png: { type: "string", default: "rgba" },
    runs: { type: "string", default: "3" },
    url: { type: "string" },
  },
});

if (!["rgba", "rgb"].includes(options.png))
  throw new Error("--png is rgba or rgb");
if (!options.url) run("npm run --silent build");
const url = options.url ?? (await startDemo()).url;
const browser = await chromium.launch({ executablePath: await findChromium() });
const rows = [];
/** Each format's median at the first size. */
const first = new Map();

for (const findings of options.findings.split(",").map(Number)) {
  console.log(`Making ${findings} findings with ${options.png} screenshots…`);
  const program = await makePentest(url, findings, options.png === "rgba");
  const formats = {
    Word: () => timeWord(url, program),
    PDF: () => timePdf(browser, url, program),
  };

  for (const [format, time] of Object.entries(formats)) {
    const timings = [];
    while (timings.length < Number(options.runs)) timings.push(await time());
    const times = timings.map(({ ms }) => ms).sort((a, b) => a - b);
    const median = times[Math.floor(times.length / 2)] ?? NaN;
    if (!first.has(format)) first.set(format, median);
    const stalls = timings.flatMap(({ stall }) => stall ?? []);
    rows.push({
      format,
      findings,
      "median s": +(median / 1000).toFixed(2),
      "slowest s": +(Math.max(...times) / 1000).toFixed(2),
      growth: +(median / first.get(format)).toFixed(1),
      MB: +((timings[0]?.bytes ?? 0) / 1e6).toFixed(1),
      ...(stalls.length > 0 && {
        "longest stall ms": Math.round(Math.max(...stalls)),
      }),
    });
  }
}

console.table(rows);
await browser.close();
process.exit();
