import { createApp } from "../app";
import { demoFacts } from "../demo/demo-facts";
import { seedDemo } from "../demo/seed-demo";
import { openForServing } from "../modules/installation/open-installation";
import { serve } from "../serve";
import { warningsFor } from "./start-warnings";
import { BUILT_APPS, openData } from "./with-data";

export async function runDemo(): Promise<void> {
  const ctx = await openData({ isDemo: true });
  await openForServing(ctx);
  await seedDemo(ctx, () => console.log("Making the demo data…"));
  const demo = await demoFacts(ctx);
  const app = await createApp(ctx, { portalsFolder: BUILT_APPS, demo });
  console.log(`Ronda is ready at ${await serve(app, ctx)}`);
}

export async function runServer(): Promise<void> {
  const ctx = await openData();
  await openForServing(ctx);
  for (const warning of await warningsFor(ctx)) console.warn(warning);
  const app = await createApp(ctx, { portalsFolder: BUILT_APPS });
  console.log(`Ronda is ready at ${await serve(app, ctx)}`);
}
