import { eq } from "drizzle-orm";
import { createApp } from "../app";
import { demoFacts } from "../demo/demo-facts";
import { seedDemo } from "../demo/seed-demo";
import { users } from "../modules/accounts/accounts.table";
import { openForServing } from "../modules/installation/open-installation";
import { serve } from "../serve";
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
  if (!ctx.config.smtp) {
    console.warn(
      "RONDA_SMTP_URL is not set, so mail waits in the queue and nobody can verify an address.",
    );
  }
  if (!(await ctx.db.$count(users, eq(users.role, "superadmin")))) {
    console.warn(
      "There is no superadmin yet. Make one with ronda create-admin.",
    );
  }
  const app = await createApp(ctx, { portalsFolder: BUILT_APPS });
  console.log(`Ronda is ready at ${await serve(app, ctx)}`);
}
