import type { ProfilingEntry, ProfilingSummary } from "@ronda/contract";
import { isAddressKind, isAdmin, isPublished } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { allowedOf, can, isInsider, type Actor } from "../../platform/actor";
import { forbidden, notFound } from "../../platform/errors";
import type { ProgramRecord } from "../programs/program-records";
import { allowedProgramActions } from "../programs/programs.policy";
import type { EntryRecord } from "./entry-records";
import { profilingEntries as entries } from "./profiling.table";

type Actions = ProfilingSummary["allowed_actions"];

/** For a program that the actor can see. */
export function profilingActions(
  actor: Actor,
  program: ProgramRecord,
): Actions {
  const actions = allowedProgramActions(actor, program);
  const reads = actions.includes("read_profiling");
  return allowedOf({
    read_entries: reads,
    report: actions.includes("report_entry"),
    review: reads && isAdmin(actor.role) && can(actor, "finding:triage"),
    export: reads && isInsider(actor),
  });
}

/** `count` is what finance may do, as may anyone who reads the entries. */
export function requireProfiling(
  actor: Actor,
  program: ProgramRecord,
  action: Actions[number] | "count",
): ProgramRecord {
  if (program.type !== "profile" || !isPublished(program.status))
    throw notFound();
  if (action === "count" && actor.role === "finance") return program;
  const needed = action === "count" ? "read_entries" : action;
  if (profilingActions(actor, program).includes(needed)) return program;
  throw forbidden();
}

/** The one rule for which entries are seen and counted, once `requireProfiling` has passed. */
export function visibleEntries(actor: Actor, program: ProgramRecord) {
  return and(
    eq(entries.programId, program.id),
    actor.role === "company" ? eq(entries.status, "accepted") : undefined,
  );
}

export function allowedEntryActions(
  actor: Actor,
  actions: Actions,
  entry: EntryRecord,
): ProfilingEntry["allowed_actions"] {
  const isWaiting = entry.status === "waiting";
  const isOwn = entry.reporterId === actor.id && can(actor, "finding:submit");
  const reviews = actions.includes("review") && entry.status !== "rejected";
  const keepsAssets = actor.role === "company" && can(actor, "program:manage");

  return allowedOf({
    edit: isOwn && isWaiting && actions.includes("report"),
    withdraw: isOwn && isWaiting,
    accept: reviews && isWaiting,
    set_risk: reviews,
    reject: reviews,
    add_asset: keepsAssets && isAddressKind(entry.kind) && !entry.isAsset,
  });
}
