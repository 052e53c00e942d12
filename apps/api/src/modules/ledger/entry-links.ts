import {
  audienceOf,
  findingPath,
  orderPath,
  programPath,
  topUpPath,
  withdrawalPath,
  type EntryKind,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { ledgerEntries as entries } from "./ledger.table";

export const WITHDRAWAL_ENTRIES: EntryKind[] = [
  "withdrawal",
  "withdrawal_returned",
  "payout",
  "payout_reversed",
];

/** Of a finding, an entry tells only the reference. */
export const entryReference = sql<
  string | null
>`coalesce(${entries.reference}, ${findings.reference})`;

/** For a query that joins each entry's finding. */
export const headingColumns = (actor: Actor) => ({
  _id: entries.id,
  kind: entries.kind,
  note: entries.note,
  createdAt: entries.createdAt,
  sourceId: entries.sourceId,
  reference: entryReference,
  findingId: sql<
    string | null
  >`case when ${visibleFindings(actor)} then ${findings.id} end`,
});

interface Heading {
  _id: string;
  kind: EntryKind;
  note: string | null;
  createdAt: Date;
  sourceId: string | null;
  reference: string | null;
  findingId: string | null;
}

export function presentHeading(actor: Actor, heading: Heading) {
  const { _id, kind, note, reference, createdAt } = heading;
  const link = linkOf(actor, heading);
  return {
    _id,
    kind,
    note,
    reference,
    link,
    created_at: createdAt.toISOString(),
  };
}

function linkOf({ role }: Actor, { kind, sourceId, findingId }: Heading) {
  const audience = audienceOf(role);
  if (findingId) return findingPath(audience, findingId);
  if (!sourceId) return null;
  if (kind === "engagement_fee")
    return programPath(audience, { _id: sourceId, type: "cpp" });
  if (kind === "top_up" || kind === "engagement_credit")
    return topUpPath(audience, sourceId);
  if (WITHDRAWAL_ENTRIES.includes(kind))
    return withdrawalPath(audience, sourceId);
  return audience === "internal" ? orderPath(audience, sourceId) : null;
}
