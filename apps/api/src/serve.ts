import type { FastifyInstance } from "fastify";
import { tidyUp } from "./housekeeping";
import { jobLanes } from "./job-handlers";
import { watchDeadlines } from "./modules/breaches/watch-deadlines";
import { watchClocks } from "./modules/clocks/watch-clocks";
import { mailWaitingContacts } from "./modules/response-settings/on-call";
import { offerImports } from "./modules/scan-imports/import-line";
import { expireAcceptances } from "./modules/vulnerabilities/expire-acceptances";
import { failDeadScans } from "./modules/scans/fail-dead-scans";
import { startDueScans } from "./modules/scans/schedules/start-due-scans";
import { offerDeliveries } from "./modules/webhooks/line";
import { pauseOrphanedWebhooks } from "./modules/webhooks/pause";
import type { Context } from "./platform/context";
import { loggable } from "./platform/http/send-error";
import { StartupError } from "./platform/startup-error";
import { HOUR, MINUTE } from "./platform/time";
import { startWorker } from "./platform/worker";

/** Listens until the process is told to stop, and returns the URL. */
export async function serve(
  app: FastifyInstance,
  ctx: Context,
): Promise<string> {
  const { host, port } = ctx.config;
  await tidyUp(ctx);
  const url = await app
    .listen({ host, port })
    .catch((error: NodeJS.ErrnoException) => {
      throw new StartupError(
        error.code === "EADDRINUSE"
          ? `Port ${port} is in use. Set PORT to another.`
          : `Cannot listen as RONDA_HOST and PORT say: ${error.message}`,
      );
    });

  const report = (what: string) => (error: unknown) =>
    app.log.error({ err: loggable(error) }, what);
  const lanes = jobLanes(ctx.config);
  const stopWorker = startWorker(ctx, lanes, report("A job failed"));
  const every = (seconds: number, chore: typeof tidyUp, failure: string) =>
    setInterval(() => void chore(ctx).catch(report(failure)), seconds * 1000);
  const timers = [
    every(HOUR, tidyUp, "Housekeeping failed"),
    every(MINUTE, offerImports, "Offering the waiting imports failed"),
    every(5 * MINUTE, watchClocks, "Watching the response clocks failed"),
    every(MINUTE, watchDeadlines, "Watching the legal deadlines failed"),
    every(5 * MINUTE, expireAcceptances, "Expiring accepted risks failed"),
    every(MINUTE, startDueScans, "Starting scheduled scans failed"),
    every(MINUTE, mailWaitingContacts, "Mailing the on-call contacts failed"),
    every(15, offerDeliveries, "Offering the due webhook deliveries failed"),
    every(MINUTE, pauseOrphanedWebhooks, "Pausing webhooks failed"),
    every(MINUTE, failDeadScans, "Ending the scans of dead processes failed"),
  ];

  // Ctrl+C can arrive twice: from the terminal, and passed on by npm.
  let stopping: Promise<void> | undefined;
  const stop = () => {
    timers.forEach(clearInterval);
    stopping ??= app.close().then(stopWorker).then(ctx.close);
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return url;
}
