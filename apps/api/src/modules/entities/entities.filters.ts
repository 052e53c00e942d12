import type { InputOf, listEntities } from "@ronda/contract";
import { readEntity, refang } from "@ronda/domain";
import { and, or, type SQL } from "drizzle-orm";
import { holds, matching, oneOf } from "../../platform/database/lists";
import { entities } from "./entities.table";

type Filters = Pick<InputOf<typeof listEntities>["query"], "q" | "search">;

/** `byHand` says what someone added to the list in question. */
export function chosenEntities({ q, search }: Filters, byHand: SQL) {
  const spellings = search
    ? [search, refang(search), readEntity(search)?.value]
    : [];
  return and(
    oneOf(entities.type, q.type),
    holds(byHand, q.by_hand),
    or(...[...new Set(spellings)].map((one) => matching(one, entities.value))),
  );
}
