import type { FastifyInstance } from "fastify";
import { setTimeout as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { jobLanes } from "./job-handlers";
import type { Context } from "./platform/context";
import { listen } from "./platform/http/listen";
import { logProcessFaults, type Log } from "./platform/monitoring/log";
import { openMetrics } from "./platform/monitoring/metrics";
import { createMonitorServer } from "./platform/monitoring/monitor-server";
import { startWorker, type Report } from "./platform/worker";
import { startSchedule } from "./schedule";

/** Runs the API, the worker or both until the process is told to stop. Returns the API's URL. */
export async function serve(
  ctx: Context,
  log: Log,
  { app, hasWorker }: { app?: FastifyInstance; hasWorker: boolean },
): Promise<string | undefined> {
  const { config } = ctx;
  // On a large machine V8 lets garbage reach three times what is in use.
  setFlagsFromString("--heap-growing-percent=30");
  const monitor = await startMonitor(ctx, app);
  const api =
    app && (await listen(app, config, { host: "RONDA_HOST", port: "PORT" }));
  logProcessFaults(log);
  ctx.signals.received.on("gap", () => log.warn("The database is back"));

  const report: Report = (err, task) => {
    monitor?.countFailure(task);
    log.error({ err, task }, "A task failed");
  };
  const workers = hasWorker
    ? [startWorker(ctx, jobLanes(config), report), startSchedule(ctx, report)]
    : [];

  async function stop() {
    log.info("Stopping");
    ctx.readiness.withdraw();
    const { drainSeconds, stopSeconds } = config;
    setTimeout(giveUp, (drainSeconds + stopSeconds) * 1000).unref();
    await Promise.all([
      api && pause(drainSeconds * 1000).then(api.close),
      ...workers.map((stopWorker) => stopWorker()),
    ]);
    await monitor?.close();
    await ctx.close();
    log.info("Stopped");
  }

  function giveUp() {
    log.error("Work was still under way after RONDA_STOP_SECONDS");
    process.exit(1);
  }

  // Ctrl+C can arrive twice: from the terminal, and passed on by npm.
  let stopping: Promise<void> | undefined;
  const stopOnce = () => void (stopping ??= stop());
  process.on("SIGINT", stopOnce).on("SIGTERM", stopOnce);
  log.info(
    { api: api?.url, monitor: monitor?.url, worker: hasWorker },
    "Ready",
  );
  return api?.url;
}

async function startMonitor(ctx: Context, app?: FastifyInstance) {
  if (!ctx.config.monitor) return null;
  const metrics = await openMetrics(ctx, app);
  const listener = await listen(
    createMonitorServer(ctx, metrics),
    ctx.config.monitor,
    { host: "RONDA_METRICS_HOST", port: "RONDA_METRICS_PORT" },
  );
  return { ...listener, countFailure: metrics.countFailure };
}
