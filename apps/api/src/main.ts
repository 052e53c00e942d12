import { program } from "commander";
import { join } from "node:path";
import { createApp } from "./app";
import { demoFacts } from "./demo/demo-facts";
import { seedDemo } from "./demo/seed-demo";
import { installRanks } from "./modules/ranks/install-ranks";
import { readConfig } from "./platform/config";
import { openContext } from "./platform/context";
import { StartupError } from "./platform/startup-error";
import { serve } from "./serve";

// This file runs as dist/apps/api/main.js, beside the built portals.
const HERE = import.meta.dirname;

program.name("ronda");

program
  .command("demo")
  .description("serve the API and all three portals, with demo data")
  .action(async () => {
    const config = readConfig(process.env);
    const ctx = await openContext(config, join(HERE, "migrations"));
    await installRanks(ctx);
    await seedDemo(ctx, () => console.log("Making the demo data…"));
    const app = await createApp(ctx, {
      portalsFolder: join(HERE, ".."),
      demo: await demoFacts(ctx),
    });
    console.log(`Ronda is ready at ${await serve(app, ctx)}`);
  });

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
