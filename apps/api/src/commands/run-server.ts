import { createApp } from "../app";
import { demoFacts } from "../demo/demo-facts";
import { seedDemo } from "../demo/seed-demo";
import { tidyUp } from "../housekeeping";
import { completeFindings } from "../modules/findings/complete-findings";
import { settleAllArrears } from "../modules/funds/settle-arrears";
import { openForServing } from "../modules/installation/open-installation";
import { readConfig } from "../platform/config";
import type { Context } from "../platform/context";
import { openLog } from "../platform/monitoring/log";
import { StartupError } from "../platform/startup-error";
import { serve } from "../serve";
import { warningsFor } from "./start-warnings";
import { BUILT_APPS, openData } from "./with-data";

async function open(ctx: Context): Promise<void> {
  await openForServing(ctx);
  await completeFindings(ctx, (count) =>
    console.log(`Indexing and signing ${count} stored findings…`),
  );
  await settleAllArrears(ctx);
}

async function openRealData() {
  const ctx = await openData();
  await open(ctx);
  const log = openLog(ctx.config);
  for (const warning of await warningsFor(ctx)) log.warn(warning);
  return { ctx, log };
}

function requirePostgres(command: string) {
  if (readConfig(process.env).databaseUrl) return;
  throw new StartupError(
    `${command} needs DATABASE_URL, since only PostgreSQL can be shared. On the embedded database, ronda serve runs the jobs too.`,
  );
}

export async function runDemo(): Promise<void> {
  const ctx = await openData({ isDemo: true });
  await open(ctx);
  await seedDemo(ctx, () => console.log("Making the demo data…"));
  await tidyUp(ctx);
  const demo = await demoFacts(ctx);
  const app = await createApp(ctx, { portalsFolder: BUILT_APPS, demo });
  const url = await serve(ctx, app.log, { app, hasWorker: true });
  console.log(`Ronda is ready at ${url}`);
}

export async function runServer({ worker }: { worker: boolean }) {
  if (!worker) requirePostgres("ronda serve --no-worker");
  const { ctx, log } = await openRealData();
  const app = await createApp(ctx, { portalsFolder: BUILT_APPS });
  const url = await serve(ctx, log, { app, hasWorker: worker });
  console.log(`Ronda is ready at ${url}`);
}

export async function runWorker(): Promise<void> {
  requirePostgres("ronda worker");
  const { ctx, log } = await openRealData();
  await serve(ctx, log, { hasWorker: true });
  console.log("Ronda's worker is ready");
}
