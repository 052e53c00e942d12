import { coalesced } from "./coalesced";
import type { Context } from "./context";
import type { Job, JobName } from "./jobs";

/** The jobs of a name that has no handler wait. */
export type Handlers = {
  [Name in JobName]?: (
    ctx: Context,
    job: Job<Name>,
    /** Aborts when the server is stopping. A long job then hands its work back. */
    stop?: AbortSignal,
  ) => Promise<void>;
};

export type Report = (error: unknown, task: string) => void;

/** New jobs are signalled. Only retries, and the jobs of a dead process, wait for the poll. */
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
        report(error, name);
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

  const upkeep = coalesced(() =>
    ctx.jobs.maintain().catch((error: unknown) => report(error, "job_upkeep")),
  );
  const poll = () => {
    upkeep.request();
    wake();
  };

  const timer = setInterval(poll, POLL_MS);
  ctx.signals.received.on("job_waiting", wake).on("gap", poll);
  wake();

  return () => {
    stopping.abort();
    clearInterval(timer);
    ctx.signals.received.off("job_waiting", wake).off("gap", poll);
    return Promise.all([upkeep, ...loops].map(({ settled }) => settled()));
  };
}
