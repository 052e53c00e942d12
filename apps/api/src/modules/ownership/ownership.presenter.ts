import type { ApprovedRange, ClaimedDomain } from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { domainToUnicode } from "node:url";
import { allowedOf, can, type Actor } from "../../platform/actor";
import { fileUrlOf, recordNameOf } from "./look-for-proof";
import type { DomainRow, RangeRow } from "./ownership.table";

export const managesDomains = (actor: Actor) =>
  actor.role === "company" && can(actor, "scan:manage");

export const managesRanges = (actor: Actor) =>
  isAdmin(actor.role) && can(actor, "scan:manage");

export function presentDomain(actor: Actor, domain: DomainRow): ClaimedDomain {
  const { name, method, token, confirmedAt } = domain;
  const manages = managesDomains(actor);
  const unproved = confirmedAt ? "lapsed" : "pending";
  return {
    _id: domain.id,
    name,
    unicode_name: domainToUnicode(name),
    status: method ? "proved" : unproved,
    method,
    token,
    record_name: recordNameOf(name),
    file_url: fileUrlOf(name),
    confirmed_at: confirmedAt?.toISOString() ?? null,
    created_at: domain.createdAt.toISOString(),
    allowed_actions: allowedOf({ check: manages, remove: manages }),
  };
}

interface DecidedRange {
  row: RangeRow;
  approver: string;
  revoker: string | null;
}

export function presentRange(
  actor: Actor,
  { row, approver, revoker }: DecidedRange,
): ApprovedRange {
  const { approvedAt, revokedAt } = row;
  return {
    _id: row.id,
    range: row.range,
    approval: {
      by: approver,
      at: approvedAt.toISOString(),
      reason: row.reason,
    },
    revocation: revokedAt && {
      by: revoker ?? "",
      at: revokedAt.toISOString(),
      reason: row.revocationReason ?? "",
    },
    allowed_actions: allowedOf({ revoke: managesRanges(actor) && !revokedAt }),
  };
}
