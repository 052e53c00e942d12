import { isAdmin } from "@ronda/domain";
import { eq, type SQL } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { projects } from "./projects.table";

/** The one rule for who sees a project, and its scans and vulnerabilities. */
export function visibleProjects(actor: Actor): SQL {
  if (!can(actor, "scan:read")) return NOTHING;
  if (isAdmin(actor.role)) return EVERYTHING;
  return actor.companyId ? eq(projects.companyId, actor.companyId) : NOTHING;
}
