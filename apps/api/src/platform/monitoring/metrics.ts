import type { FastifyInstance } from "fastify";
import type { Context } from "../context";
import { answersOf } from "../http/request-log";

export type Metrics = Awaited<ReturnType<typeof openMetrics>>;

/** Every label is a name from our own code, so no caller can add a series at will. */
export async function openMetrics(ctx: Context, app?: FastifyInstance) {
  const { collectDefaultMetrics, Counter, Gauge, Histogram, register } =
    await import("prom-client");
  const about = (name: string, help: string, ...labelNames: string[]) => ({
    name: `ronda_${name}`,
    help,
    labelNames,
  });
  collectDefaultMetrics();

  // prettier-ignore
  const [requests, failures] = [
    new Counter(about("http_requests_total", "Requests answered", "method", "route", "status")),
    new Counter(about("failures_total", "Jobs and scheduled tasks that failed here", "task")),
  ] as const;
  const durations = new Histogram({
    ...about("http_request_seconds", "Time to answer", "method", "route"),
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
  });
  // prettier-ignore
  const [ready, sockets, connections, jobs, waits] = [
    new Gauge(about("ready", "1 if this process is ready")),
    new Gauge(about("sockets", "Signed-in sockets on this process")),
    new Gauge(about("database_connections", "The pool's connections, and the queries that wait for one", "state")),
    new Gauge(about("jobs", "Jobs of all processes", "queue", "state")),
    new Gauge(about("job_wait_seconds", "How long the oldest due job has waited", "queue")),
  ] as const;

  if (app) {
    answersOf(app).on("answer", ({ method, route, status, ms }) => {
      requests.inc({ method, route, status });
      durations.observe({ method, route }, ms / 1000);
    });
  }

  async function measure() {
    sockets.set(app?.getDecorator<() => number>("countSockets")() ?? 0);
    if (ctx.pool) {
      const { totalCount, idleCount, waitingCount } = ctx.pool;
      connections.set({ state: "busy" }, totalCount - idleCount);
      connections.set({ state: "idle" }, idleCount);
      connections.set({ state: "waiting" }, waitingCount);
    }
    const obstacles = await ctx.readiness.obstacles();
    ready.set(obstacles.length ? 0 : 1);

    // The other figures matter most while the database is away.
    const queues = obstacles.includes("database")
      ? []
      : await ctx.jobs.census().catch(() => []);
    jobs.reset();
    waits.reset();
    for (const { queue, waited, ...counts } of queues) {
      waits.set({ queue }, waited);
      for (const [state, count] of Object.entries(counts))
        jobs.set({ queue, state }, count);
    }
  }

  return {
    contentType: register.contentType,
    countFailure: (task: string) => failures.inc({ task }),
    read: () => measure().then(() => register.metrics()),
  };
}
