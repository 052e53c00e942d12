import { sql, type Column, type SQL } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Actor } from "../actor";
import { digestOf } from "../digest";
import type { Db } from "./db";

type Values = Record<string, unknown>;

interface Preparable<Result> {
  toSQL(): { sql: string };
  prepare(name: string): { execute(values?: Values): Promise<Result> };
}

/** Companies make their own roles, so the kinds of actor have no other bound. */
const MOST_KINDS = 200;

/**
 * For the reads of nearly every request, which cost more to build and plan than
 * to run. Whatever varies must be a `sql.placeholder`, and is given at each call.
 */
export function prepared<Result>(build: (db: Db) => Preparable<Result>) {
  // A statement is tied to the pool, or to the transaction that it was made in.
  const statements = new WeakMap<
    object,
    ReturnType<Preparable<Result>["prepare"]>
  >();
  return (db: Db, values?: Values) => {
    let statement = statements.get(db._.session);
    if (!statement) {
      const query = build(db);
      statement = query.prepare(digestOf(query.toSQL().sql));
      statements.set(db._.session, statement);
    }
    return statement.execute(values);
  };
}

/**
 * The same for a query that applies a visibility rule, prepared for each kind
 * of actor. `build` sees a stand-in with a placeholder for whatever is personal,
 * and that stand-in is the key, so nothing of one actor can stay for the next.
 */
export function preparedFor<Result>(
  build: (db: Db, actor: Actor) => Preparable<Result>,
) {
  const kinds = new LRUCache<string, ReturnType<typeof prepared<Result>>>({
    max: MOST_KINDS,
  });
  return (db: Db, actor: Actor, values?: Values) => {
    const standIn = standInFor(actor);
    const kind = JSON.stringify(standIn);
    const run = kinds.get(kind) ?? prepared((db) => build(db, standIn));
    kinds.set(kind, run);
    return run(db, { ...values, ...personalOf(actor) });
  };
}

const PERSONAL = [
  "id",
  "fullName",
  "email",
  "companyId",
  "sessionId",
  "impersonatorId",
] as const;

const personalOf = (actor: Actor) =>
  Object.fromEntries(PERSONAL.map((name) => [`actor.${name}`, actor[name]]));

function standInFor(actor: Actor): Actor {
  const blanks = PERSONAL.map((name) => [
    name,
    actor[name] && sql.placeholder(`actor.${name}`),
  ]);
  return { ...actor, ...Object.fromEntries(blanks) };
}

/** `inArray` for a prepared query, whose call gives `ids`. */
export function amongIds(column: Column): SQL {
  return sql`${column} = any(${sql.placeholder("ids")}::uuid[])`;
}
