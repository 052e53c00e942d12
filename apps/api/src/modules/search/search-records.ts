import {
  HITS_OF_A_KIND,
  MIN_SEARCH_CHARACTERS,
  SEARCH_KINDS,
  type ResponseOf,
  type SearchHit,
  type SearchKind,
  type searchRecords as endpoint,
} from "@ronda/contract";
import { audienceOf } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import type { Asking, Found, Source } from "./source";
import { BOUNTY_SOURCES } from "./sources/bounty";
import { MONEY_SOURCES } from "./sources/money";
import { OFFICE_SOURCES } from "./sources/office";
import { RESPONSE_SOURCES } from "./sources/response";
import { SCAN_SOURCES } from "./sources/scans";

const SOURCES: Record<SearchKind, Source> = {
  ...BOUNTY_SOURCES,
  ...MONEY_SOURCES,
  ...OFFICE_SOURCES,
  ...RESPONSE_SOURCES,
  ...SCAN_SOURCES,
};

/** Random, as `INC-7Q2M4X9ZKD`, or running, as `INV-2026-00042`. */
const REFERENCE = /\b([A-Z]{2,4})-(?:[0-9A-Z]{10}|\d{4}-\d{5,})\b/;

export async function searchRecords(
  ctx: Context,
  actor: Actor,
  search: string,
): Promise<ResponseOf<typeof endpoint>> {
  if (search.length < MIN_SEARCH_CHARACTERS) {
    return { referenced: null, group: [] };
  }
  const asking = { ctx, actor, search };
  const kinds = SEARCH_KINDS.filter((kind) => isOpenTo(actor, SOURCES[kind]));

  const referenced = await referencedIn(asking, kinds);
  const group = [];
  for (const kind of kinds) {
    const hit = (await matchesOf(asking, kind))
      .filter(({ _id }) => _id !== referenced?._id)
      .slice(0, HITS_OF_A_KIND);
    if (hit.length) group.push({ kind, hit });
  }
  return { referenced, group };
}

function isOpenTo(actor: Actor, { list, portals }: Source): boolean {
  const { roles, permission } = list.access;
  return (
    roles.includes(actor.role) &&
    (permission ? can(actor, permission) : !actor.tokenScopes) &&
    (portals?.includes(audienceOf(actor.role)) ?? true)
  );
}

async function referencedIn(asking: Asking, kinds: SearchKind[]) {
  const [whole, prefix] = REFERENCE.exec(asking.search.toUpperCase()) ?? [];
  if (!whole || !prefix) return null;
  for (const kind of kinds) {
    const { reference, read } = SOURCES[kind];
    if (!reference?.prefixes.includes(prefix)) continue;
    const [found] = await read(asking, eq(reference.column, whole));
    if (found) return present(kind, found);
  }
  return null;
}

async function matchesOf(asking: Asking, kind: SearchKind) {
  const { matching, read } = SOURCES[kind];
  if (!matching) return [];
  const candidates = await read(asking, await matching(asking));
  const fit = ({ title }: Found) => fitOf(title, asking.search);
  return candidates
    .toSorted((a, b) => fit(b) - fit(a))
    .map((found) => present(kind, found));
}

/** A point for each word that the title holds, and another if it starts a word there. */
function fitOf(title: string, search: string): number {
  const text = ` ${title.toLowerCase()}`;
  const words = search.toLowerCase().match(/[^\s"]+/g) ?? [];
  return words
    .flatMap((word) => [word, ` ${word}`])
    .filter((part) => text.includes(part)).length;
}

function present(kind: SearchKind, found: Found): SearchHit {
  const details = found.details.flatMap((detail) => detail || []);
  return { ...found, kind, details, severity: found.severity ?? null };
}
