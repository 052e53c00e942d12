import { DrizzleQueryError } from "drizzle-orm";

/** The database or the storage gave no answer. What was asked may still have been done. */
export class Outage extends Error {
  constructor(what: "database" | "storage", cause: unknown) {
    super(`The ${what} is unavailable`, { cause });
  }
}

/** A broken link, a server that is stopping, starting or full, or a standby. */
const SQL_STATES = /^(08...|57P0[1-3]|53300|25006)$/;
const SYSTEM_CODES = /^E[A-Z_]{3,}$/;
/** `pg` gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* not queryable)/;

export function isOutage(error: unknown): boolean {
  if (!(error instanceof DrizzleQueryError)) return error instanceof Outage;
  const { code = "", message = "" } = (error.cause ??
    {}) as Partial<NodeJS.ErrnoException>;
  return (
    SQL_STATES.test(code) ||
    SYSTEM_CODES.test(code) ||
    DRIVER_MESSAGES.test(message)
  );
}
