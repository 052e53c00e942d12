import { SEVERITIES, STAFF_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, plainText } from "./fields";

/** An index of trigrams cannot find less, so a shorter text finds no record. */
export const MIN_SEARCH_CHARACTERS = 3;
export const HITS_OF_A_KIND = 4;

/** In the order in which they are answered. */
export const SEARCH_KINDS = [
  "company",
  "guardian",
  "program",
  "engagement",
  "finding",
  "incident",
  "asset",
  "project",
  "vulnerability",
  "alert",
  "entity",
  "request",
  "certificate",
  "invoice",
  "withdrawal",
  "order",
] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export const SearchHit = z.object({
  _id: Id,
  kind: z.enum(SEARCH_KINDS),
  title: z.string(),
  details: z.array(z.string()).describe("What tells it from its namesakes."),
  severity: z.enum(SEVERITIES).nullable(),
  path: z.string().describe("Of its page in the caller's portal."),
});
export type SearchHit = z.infer<typeof SearchHit>;

export const searchRecords = endpoint({
  method: "GET",
  path: "/search/:role/record/list",
  summary: "Find the best few of each kind of record that the caller may see",
  access: { roles: ["guardian", "company", ...STAFF_ROLES] },
  query: z.object({ search: plainText(200).default("") }),
  response: z.object({
    referenced: SearchHit.nullable().describe(
      "The record whose whole reference is in the text.",
    ),
    group: z.array(
      z.object({ kind: z.enum(SEARCH_KINDS), hit: z.array(SearchHit) }),
    ),
  }),
});
