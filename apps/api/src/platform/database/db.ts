import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { AsyncLocalStorage } from "node:async_hooks";

type Drizzle = PgDatabase<PgQueryResultHKT>;

export type Db = Omit<Drizzle, "transaction"> & {
  /** Every query under `work` is part of it. Inside another, it joins that. */
  transaction<T>(work: () => Promise<T>): Promise<T>;
};

export interface Listener {
  onMessage(payload: string): void;
  /** Listening has resumed after a break, so messages may have been missed. */
  onGap(): void;
}

export interface Database {
  db: Db;
  /** Several statements, outside any transaction. Gives the last one's rows. */
  runScript(text: string): Promise<{ rows: unknown[] }>;
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}

/**
 * One handle that always means the current transaction, if there is one.
 * Commands can then call each other freely, and no query can slip outside its
 * transaction, which on PGlite would wait forever.
 */
export function withAmbientTransactions(root: Drizzle): Db {
  const current = new AsyncLocalStorage<Drizzle>();

  const transaction: Db["transaction"] = (work) =>
    current.getStore()
      ? work()
      : root.transaction((tx) => current.run(tx, work));

  return new Proxy(root, {
    get: (_, name) =>
      name === "transaction"
        ? transaction
        : Reflect.get(current.getStore() ?? root, name),
  });
}

/** The row of a statement that always returns exactly one. */
export function single<Row>([row]: Row[]): Row {
  if (!row) throw new Error("The statement returned no row");
  return row;
}
