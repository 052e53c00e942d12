import type { ProjectInput } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { changedColumns } from "../../platform/database/changes";
import { auditProject } from "./audit-project";
import { findProjectTo } from "./project-records";
import { projects } from "./projects.table";

export function changeProject(
  ctx: Context,
  actor: Actor,
  id: string,
  { name, description, due_days }: Partial<ProjectInput>,
) {
  return ctx.db.transaction(async () => {
    const project = await findProjectTo(ctx, actor, id, "edit");
    const columns = { name, description, dueDays: due_days };
    if (changedColumns(project, columns).length === 0) return;
    await ctx.db.update(projects).set(columns).where(eq(projects.id, id));
    await auditProject(ctx, actor, "scan.project_changed", {
      ...project,
      name: name ?? project.name,
    });
  });
}
