import { and, eq, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { matching } from "../../platform/database/lists";
import { unlessInternal } from "../findings/findings.policy";
import { findingHeading, findings } from "../findings/findings.table";
import { findingTexts as texts } from "./search.table";

/**
 * As one relation with no condition inside, so that PostgreSQL may start from
 * the indexes for a rare term, and from the findings for a common one.
 */
const parts = sql`(select id, ${findingHeading}, false from ${findings}
  union all select ${texts.findingId}, ${texts.text}, ${texts.isInternal} from ${texts}) as part(finding_id, text, is_internal)`;

/** Each costs a scan, so any after these are ignored. */
const MAX_TERMS = 10;

/**
 * Every word and "quoted phrase" is somewhere in the finding or its comments.
 * They match inside words: a path, a payload or an Indonesian root has no stem.
 */
export function matchesSearch(actor: Actor, search = "") {
  const terms = [...search.matchAll(/"([^"]+)"|\S+/g)].map(
    ([word, phrase]) => phrase ?? word,
  );
  return and(
    ...terms.slice(0, MAX_TERMS).map((term) => holdsTerm(actor, term)),
  );
}

function holdsTerm(actor: Actor, term: string) {
  const isHit = and(
    eq(sql`part.finding_id`, findings.id),
    matching(term, sql`part.text`),
    unlessInternal(actor, sql`part.is_internal`),
  );
  return sql`exists (select from ${parts} where ${isHit})`;
}
