import type { AuditEntry } from "@ronda/contract";
import {
  audienceOf,
  companyPath,
  findingPath,
  guardianPath,
  incidentPath,
  isAdmin,
  isStaff,
  programPath,
  ROLE_LABELS,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { AUDIT_ACTIONS } from "../../platform/audit-actions";
import { namedFact, type AuditDetails } from "../../platform/audit-details";
import { factsOf } from "./audit-facts";
import { SCAN_NAMES, seesScanNames, type EntryRecord } from "./audit-records";

export function presentEntry(actor: Actor, row: EntryRecord): AuditEntry {
  const { id, action, createdAt } = row.entry;
  const { category, title } = AUDIT_ACTIONS[action];
  return {
    _id: id,
    action,
    category,
    title: title[actor.language],
    actor: row.doer && { _id: row.doer._id, name: row.doer.name },
    impersonator: row.impersonator,
    company: row.company,
    subject: subjectOf(actor, row),
    facts: factsOf(action, detailsFor(actor, row), actor.language),
    created_at: createdAt.toISOString(),
  };
}

function detailsFor(actor: Actor, row: EntryRecord) {
  const { entry, doer, user, guardianName } = row;
  const { ip, reason, note, credential, ...plain } = entry.details;
  const isGone = doer?.isDeleted || user?.isDeleted;
  const details: AuditDetails = plain;
  if (!seesScanNames(actor))
    for (const name of SCAN_NAMES) details[name] = undefined;
  if (guardianName)
    details.changes = [namedFact(ROLE_LABELS.guardian, guardianName)];
  if (actor.role === "finance") {
    const namesAsset = entry.action.startsWith("asset.");
    return namesAsset ? {} : details;
  }
  return {
    ...details,
    reason,
    credential,
    ip: isGone ? undefined : ip,
    note: isAdmin(actor.role) ? note : undefined,
  };
}

function subjectOf(actor: Actor, row: EntryRecord): AuditEntry["subject"] {
  const { entry, user, company, program, finding, invitation } = row;
  const audience = audienceOf(actor.role);
  const inOffice = (path: string) => (isStaff(actor.role) ? path : null);

  if (finding) return { ...finding, link: findingPath(audience, finding._id) };
  if (row.incident) {
    const reader = audience === "internal" ? audience : "company";
    return { ...row.incident, link: incidentPath(reader, row.incident._id) };
  }
  if (invitation) return { ...invitation, link: null };
  if (program) {
    const name = row.programName ?? "";
    return { _id: program._id, name, link: programPath(audience, program) };
  }
  if (user) {
    const hasPage = user.role === "guardian" && !user.isDeleted;
    const link = hasPage ? inOffice(guardianPath(user._id)) : null;
    return { _id: user._id, name: user.name, link };
  }
  if (company?._id !== entry.subjectId) return null;
  return { ...company, link: inOffice(companyPath(company._id)) };
}
