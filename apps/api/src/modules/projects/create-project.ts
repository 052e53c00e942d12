import { DEFAULT_DUE_DAYS } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { auditProject } from "./audit-project";
import { projects, type ProjectRow } from "./projects.table";

type NewProject = Pick<ProjectRow, "companyId" | "name"> & Partial<ProjectRow>;

export function createProject(
  ctx: Context,
  actor: Actor,
  { dueDays = DEFAULT_DUE_DAYS, ...given }: NewProject,
): Promise<ProjectRow> {
  return ctx.db.transaction(async () => {
    const project = single(
      await ctx.db
        .insert(projects)
        .values({ dueDays, createdAt: ctx.now(), ...given })
        .returning(),
    );
    await auditProject(ctx, actor, "scan.project_created", project);
    return project;
  });
}
