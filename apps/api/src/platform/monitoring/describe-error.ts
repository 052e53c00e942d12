import { DrizzleQueryError } from "drizzle-orm";

const MAX_LENGTH = 500;
const MAX_CAUSES = 3;

/** What the system, PostgreSQL and SMTP say of a fault, with none of the data. */
const FACTS = [
  "code",
  "syscall",
  "table",
  "column",
  "constraint",
  "responseCode",
];

export interface ErrorFacts {
  type: string;
  message?: string;
  query?: string;
  stack?: string[];
  cause?: ErrorFacts;
}

/**
 * All of an error that may be logged. Its other fields can hold a row, a query's
 * parameters or a signed request, and its message often quotes the input.
 */
export function describeError(error: unknown, depth = 0): ErrorFacts {
  if (typeof error !== "object" || !error || !("message" in error))
    return { type: typeof error };
  const { name, cause } = error as Error;
  return {
    type: name === "Error" ? error.constructor.name : name,
    ...wordsOf(error as Error),
    ...Object.fromEntries(
      Object.entries(error).filter(([field]) => FACTS.includes(field)),
    ),
    stack: framesOf(error as Error),
    ...(!!cause &&
      depth < MAX_CAUSES && { cause: describeError(cause, depth + 1) }),
  };
}

function wordsOf(error: Error) {
  if (error instanceof DrizzleQueryError)
    return { query: error.query.slice(0, MAX_LENGTH) };
  // A mail or storage server's own words can repeat anything that it was sent.
  if ("response" in error || "$fault" in error) return {};
  const message = String(error.message)
    .slice(0, MAX_LENGTH)
    .replace(/(?<!\w)["'`].*/s, "…")
    .replace(/:\/\/\S+/g, "://…");
  return { message };
}

function framesOf({ stack = "", message }: Error) {
  return stack
    .replace(message, "")
    .split("\n")
    .filter((line) => line.startsWith("    at "))
    .map((line) => line.trim());
}
