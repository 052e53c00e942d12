import { findChromium } from "./chromium.mjs";
import { makeDemoData } from "./demo-data.mjs";
import { installDependencies } from "./install.mjs";
import { run } from "./run.mjs";
import { NEEDS } from "./test-needs.mjs";

const leftOut = Object.values(NEEDS)
  .filter(({ isMet }) => !isMet)
  .map(({ without }) => `\n- ${without}`)
  .join("");
if (leftOut && process.argv.includes("--everything")) {
  console.error(`These cannot run here:${leftOut}`);
  process.exit(1);
}
// Last, where it is read.
if (leftOut) process.on("exit", () => console.log(`\nLeft out:${leftOut}`));

installDependencies();
const RONDA_CHROMIUM = await findChromium();

run("npm run --silent build");
// Beside Jest, because by itself it would leave a core idle for a minute.
const demoData = makeDemoData();
run("npm run --silent jest");
const unlessNginx = NEEDS.nginx.isMet ? "" : "--grep-invert three-hosts";
run(`npx playwright test --config apps/e2e ${unlessNginx}`, {
  RONDA_CHROMIUM,
  E2E_DATA_DIR: await demoData,
});
