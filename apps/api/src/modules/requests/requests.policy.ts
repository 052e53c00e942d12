import type { ProjectRequest } from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { eq, sql, type SQL } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../platform/actor";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { programs } from "../programs/programs.table";
import type { RequestRecord } from "./request-records";
import { requests } from "./requests.table";

/**
 * The one rule. Anyone can type a company's address, so a visitor's request is
 * that company's only while staff have made it one of its programs.
 */
export function visibleRequests(actor: Actor): SQL {
  if (!can(actor, "program:manage")) return NOTHING;
  if (isAdmin(actor.role)) return EVERYTHING;
  if (!actor.companyId) return NOTHING;
  const theirPrograms = sql`select ${programs.id} from ${programs} where ${eq(programs.companyId, actor.companyId)}`;
  return sql`(${eq(requests.companyId, actor.companyId)} or ${requests.programId} in (${theirPrograms}))`;
}

/** An admin's. */
export function allowedRequestActions(
  record: RequestRecord,
): ProjectRequest["allowed_actions"] {
  const { request, status, company, suggested } = record;
  const isUndecided = status !== "converted" && status !== "closed";
  const isConvertible = isUndecided && request.service !== null;
  return allowedOf({
    convert: isConvertible,
    invite: isConvertible && !company && !suggested,
    close: isUndecided,
  });
}
