import type { Project } from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { eq, type SQL } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../platform/actor";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { projects, type ProjectRow } from "./projects.table";

/** The one rule for who sees a project, and its scans and vulnerabilities. */
export function visibleProjects(actor: Actor): SQL {
  if (!can(actor, "scan:read")) return NOTHING;
  if (isAdmin(actor.role)) return EVERYTHING;
  return actor.companyId ? eq(projects.companyId, actor.companyId) : NOTHING;
}

export function allowedProjectActions(
  actor: Actor,
  { programId }: ProjectRow,
): Project["allowed_actions"] {
  const manages = can(actor, "scan:manage");
  const isOwn = actor.role === "company";
  const readsAssets = can(actor, "program:read");
  return allowedOf({
    run: can(actor, "scan:run"),
    edit: manages && isOwn,
    // A program's scans are the record of work that staff did.
    delete: manages && (programId ? isAdmin(actor.role) : isOwn),
    read_assets: readsAssets,
    manage_assets: manages && isOwn && readsAssets,
  });
}
