import type { SearchHit } from "@ronda/contract";
import type { Audience, Permission, Role, Severity } from "@ronda/domain";
import { sql, type Column, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";

/** How many matches of a kind are read, to choose the best from. */
export const CANDIDATES = 20;

export interface Found extends Pick<SearchHit, "_id" | "title" | "path"> {
  /** Empty ones are left out. */
  details: (string | null | undefined)[];
  severity?: Severity;
}

export interface Asking {
  ctx: Context;
  actor: Actor;
  search: string;
}

/** One kind of record. It holds no rule of its own: each is its list's. */
export interface Source {
  /** Whoever may not call this endpoint finds none. */
  list: { access: { roles: readonly Role[]; permission?: Permission } };
  /** Where only some portals have a page for it. */
  portals?: readonly Audience[];
  reference?: { prefixes: readonly string[]; column: Column };
  /** Without it, only a whole reference finds one. */
  matching?(asking: Asking): SQL | undefined | Promise<SQL | undefined>;
  /** At most `CANDIDATES` that meet the condition and that the actor may see. */
  read(asking: Asking, condition: SQL | undefined): Promise<Found[]>;
}

/** An order that reads every match, so not for a kind that has millions. */
export function closestTo(search: string, name: SQLWrapper): SQL {
  return sql`${name} <-> ${search}`;
}
