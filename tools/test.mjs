import { findChromium } from "./chromium.mjs";
import { installDependencies } from "./install.mjs";
import { run } from "./run.mjs";

installDependencies();
const RONDA_CHROMIUM = await findChromium();

run("npm run --silent build");
run("npm run --silent jest");
run("npx playwright test --config apps/e2e", { RONDA_CHROMIUM });
