import { sql } from "drizzle-orm";
import { setTimeout } from "node:timers/promises";
import type { Db } from "../database/db";
import { unavailable } from "../errors";
import type { Storage } from "../storage";

const PATIENCE_MS = 3000;

export type Obstacle = "stopping" | "database" | "storage";

export interface Readiness {
  /** Why this process should get no traffic now. None, if it should. */
  obstacles(): Promise<Obstacle[]>;
  /** From now on it is never ready. */
  withdraw(): void;
}

export function readinessOf(db: Db, storage: Storage): Readiness {
  const probes = [
    probe("database", async () => void (await db.execute(sql`select 1`))),
    probe("storage", () => storage.check()),
  ];
  let isStopping = false;
  return {
    obstacles: async () =>
      isStopping
        ? ["stopping"]
        : (await Promise.all(probes.map((ask) => ask()))).flat(),
    withdraw: () => void (isStopping = true),
  };
}

export async function requireReady(readiness: Readiness): Promise<void> {
  const obstacles = await readiness.obstacles();
  if (obstacles.length) throw unavailable({ obstacles });
}

/** Anyone may ask, so callers share the check that is under way. */
function probe(name: Obstacle, check: () => Promise<void>) {
  let current: Promise<Obstacle[]> | undefined;
  return () =>
    (current ??= Promise.race([
      check().then(
        () => [],
        () => [name],
      ),
      setTimeout(PATIENCE_MS, [name], { ref: false }),
    ]).finally(() => (current = undefined)));
}
