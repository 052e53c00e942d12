import type { Language } from "@ronda/domain";
import PgBoss from "pg-boss";
import type { Database } from "./database/db";
import { takeTurn } from "./database/turns";
import type { Signals } from "./signals";

/** A job's data is kept in the clear, so it holds no secret. */
export interface JobData {
  file_erasure: { keys: string[] };
  mail: { mailId: string };
  print_copies: { findingId: string };
  reset_request: { email: string; language: Language };
  scan: { scanId: string };
  scan_import: { scanId: string };
  webhook: Record<string, never>;
}
export type JobName = keyof JobData;

/** Each wait doubles: ten retries from 30 seconds span 8 to 17 hours. */
const POLICIES: Record<JobName, PgBoss.RetryOptions> = {
  file_erasure: { retryLimit: 14, retryDelay: 30 },
  mail: { retryLimit: 10, retryDelay: 30 },
  print_copies: { retryLimit: 2, retryDelay: 60 },
  reset_request: { retryLimit: 3, retryDelay: 5 },
  scan: { retryLimit: 2, retryDelay: 30 },
  scan_import: { retryLimit: 2, retryDelay: 30 },
  // A delivery keeps its own schedule.
  webhook: { retryLimit: 0 },
};

export interface Job<Name extends JobName> {
  data: JobData[Name];
  isLastAttempt: boolean;
}

export interface Jobs {
  /** Call it inside the command's transaction: the jobs exist once that commits. */
  send<Name extends JobName>(
    name: Name,
    ...jobs: JobData[Name][]
  ): Promise<void>;
  /** False if no job is due. If `work` throws, the job is retried later. */
  runNext<Name extends JobName>(
    name: Name,
    work: (job: Job<Name>) => Promise<void>,
  ): Promise<boolean>;
  /** Retries the jobs of a process that died, and clears out old ones. */
  maintain(): Promise<void>;
  census(): Promise<QueueCensus[]>;
}

type QueueCensus = { queue: JobName } & Record<
  "due" | "delayed" | "running" | "failed" | "waited",
  number
>;

/** `waited` is the seconds since the oldest due job fell due. */
const CENSUS = `
  select queue.name as queue,
    count(*) filter (where state < 'active' and start_after <= now())::int as due,
    count(*) filter (where state < 'active' and start_after > now())::int as delayed,
    count(*) filter (where state = 'active')::int as running,
    count(*) filter (where state = 'failed')::int as failed,
    greatest(0, extract(epoch from now() - min(start_after) filter (where state < 'active')))::float8 as waited
  from pgboss.queue left join pgboss.job using (name)
  where queue.name = any($1)
  group by queue.name`;

export async function openJobs(
  database: Database,
  signals: Signals,
): Promise<Jobs> {
  const { db } = database;
  const boss = new PgBoss({
    db: { executeSql: (text, values) => runSql(database, text, values) },
    // Its timers would outlive a command. The worker calls `maintain`.
    supervise: false,
    schedule: false,
    retryBackoff: true,
    expireInSeconds: 300,
    // Longer than mail is kept, which may all be spent waiting for SMTP.
    retentionDays: 31,
    deleteAfterDays: 1,
  });
  await boss.start();
  await db.transaction(async () => {
    await takeTurn(db, "ronda.queues");
    for (const name of Object.keys(POLICIES)) await boss.createQueue(name);
  });

  return {
    async send(name, ...jobs) {
      await boss.insert(
        jobs.map((data) => ({ name, data, ...POLICIES[name] })),
      );
      await signals.send("job_waiting", [name]);
    },

    async runNext(name, work) {
      const [job] = await boss.fetch<JobData[typeof name]>(name, {
        includeMetadata: true,
      });
      if (!job) return false;
      try {
        const isLastAttempt = job.retryCount >= job.retryLimit;
        await work({ data: job.data, isLastAttempt });
      } catch (error) {
        await boss.fail(name, job.id);
        throw error;
      }
      await boss.deleteJob(name, job.id);
      return true;
    },

    maintain: () => boss.maintain(),

    async census() {
      const { rows } = await runSql(database, CENSUS, [Object.keys(POLICIES)]);
      return rows as QueueCensus[];
    },
  };
}

/** What has parameters is one statement, and joins the current transaction. */
async function runSql(database: Database, sql: string, params?: unknown[]) {
  if (!params) return database.runScript(sql);
  const { session } = database.db._;
  const query = session.prepareQuery({ sql, params }, undefined, "", false);
  return (await query.execute()) as { rows: unknown[] };
}
