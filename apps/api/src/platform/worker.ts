import { coalesced } from "./coalesced";
import type { Context } from "./context";
import type { Job, JobName } from "./jobs";
import { MINUTE } from "./time";

/** The jobs of a name that has no handler wait. */
export type Handlers = {
  [Name in JobName]?: (
    ctx: Context,
    job: Job<Name>,
    /** Aborts when the server is stopping. A long job then hands its work back. */
    stop?: AbortSignal,
  ) => Promise<void>;
};

type Report = (error: unknown) => void;

/** New jobs are signalled. Only retries wait for the poll. */
const POLL_MS = 15_000;

/** Until none is due, those that the jobs themselves add included. */
export async function runDueJobs(
  ctx: Context,
  handlers: Handlers,
  report: Report,
  stop?: AbortSignal,
): Promise<void> {
  async function runOne<Name extends JobName>(name: Name) {
    const handle = handlers[name];
    if (!handle || stop?.aborted) return false;
    return ctx.jobs
      .runNext(name, (job) => handle(ctx, job, stop))
      .catch((error: unknown) => {
        report(error);
        return true;
      });
  }

  for (let isBusy = true; isBusy;) {
    isBusy = false;
    for (const name of Object.keys(handlers) as JobName[]) {
      if (await runOne(name)) isBusy = true;
    }
  }
}

/**
 * Each lane runs one job at a time, so that a long one holds up only its own.
 * Returns a function that stops them, once the jobs in hand are done.
 */
export function startWorker(ctx: Context, lanes: Handlers[], report: Report) {
  const stopping = new AbortController();
  const loops = lanes.map((handlers) =>
    coalesced(() => runDueJobs(ctx, handlers, report, stopping.signal)),
  );
  const wake = (name?: string) => {
    for (const [index, handlers] of lanes.entries())
      if (!name || name in handlers) loops[index]?.request();
  };

  const timers = [
    setInterval(wake, POLL_MS),
    setInterval(() => void ctx.jobs.maintain().catch(report), MINUTE * 1000),
  ];
  ctx.signals.received.on("job_waiting", wake);
  wake();

  return () => {
    stopping.abort();
    timers.forEach(clearInterval);
    ctx.signals.received.off("job_waiting", wake);
    return Promise.all(loops.map(({ settled }) => settled()));
  };
}
