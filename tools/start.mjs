import { installDependencies } from "./install.mjs";
import { run } from "./run.mjs";
import { stopWithParent } from "./stop-with-parent.mjs";

stopWithParent();
installDependencies();
run("npm run --silent build");

// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, "demo");
await import(new URL("../dist/apps/api/main.js", import.meta.url).href);
