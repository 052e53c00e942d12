import { DEFAULT_DUE_DAYS } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { projects, type ProjectRow } from "./projects.table";

type NewProject = Pick<ProjectRow, "companyId" | "name"> & Partial<ProjectRow>;

export function createProject(
  ctx: Context,
  actor: Actor,
  given: NewProject,
): Promise<ProjectRow> {
  return ctx.db.transaction(async () => {
    const project = single(
      await ctx.db
        .insert(projects)
        .values({ dueDays: DEFAULT_DUE_DAYS, createdAt: ctx.now(), ...given })
        .returning(),
    );
    await audit(ctx, actor, {
      action: "scan.project_created",
      subjectId: project.id,
      companyId: project.companyId,
    });
    return project;
  });
}
