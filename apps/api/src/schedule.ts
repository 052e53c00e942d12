import { tidyUp } from "./housekeeping";
import { watchDeadlines } from "./modules/breaches/watch-deadlines";
import { watchClocks } from "./modules/clocks/watch-clocks";
import { mailWaitingContacts } from "./modules/response-settings/on-call";
import { offerImports } from "./modules/scan-imports/import-line";
import { failDeadScans } from "./modules/scans/fail-dead-scans";
import { startDueScans } from "./modules/scans/schedules/start-due-scans";
import { expireAcceptances } from "./modules/vulnerabilities/expire-acceptances";
import { offerDeliveries } from "./modules/webhooks/line";
import { pauseOrphanedWebhooks } from "./modules/webhooks/pause";
import { coalesced } from "./platform/coalesced";
import type { Context } from "./platform/context";
import { HOUR, MINUTE } from "./platform/time";
import type { Report } from "./platform/worker";

type Task = [seconds: number, run: (ctx: Context) => Promise<void>];

/** Every worker runs them all. Each claims what is due under a lock, so it happens once. */
const TASKS: Record<string, Task> = {
  housekeeping: [HOUR, tidyUp],
  waiting_imports: [MINUTE, offerImports],
  response_clocks: [5 * MINUTE, watchClocks],
  legal_deadlines: [MINUTE, watchDeadlines],
  accepted_risks: [5 * MINUTE, expireAcceptances],
  scheduled_scans: [MINUTE, startDueScans],
  on_call_mail: [MINUTE, mailWaitingContacts],
  due_webhooks: [15, offerDeliveries],
  orphaned_webhooks: [MINUTE, pauseOrphanedWebhooks],
  dead_scans: [MINUTE, failDeadScans],
};

/** Returns a function that stops it, once the tasks in hand are done. */
export function startSchedule(ctx: Context, report: Report) {
  const running = Object.entries(TASKS).map(([name, [seconds, run]]) => {
    const { request, settled } = coalesced(() =>
      run(ctx).catch((error: unknown) => report(error, name)),
    );
    // What fell due while no worker ran. The demo opens as it was seeded.
    if (!ctx.config.isDemo) request();
    return { timer: setInterval(request, seconds * 1000), settled };
  });

  return () => {
    for (const { timer } of running) clearInterval(timer);
    return Promise.all(running.map(({ settled }) => settled()));
  };
}
