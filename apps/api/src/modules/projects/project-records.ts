import type { Project } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { forbidden, notFound } from "../../platform/errors";
import { allowedProjectActions, visibleProjects } from "./projects.policy";
import { projects, type ProjectRow } from "./projects.table";

export async function findProject(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<ProjectRow> {
  const [project] = await ctx.db
    .select()
    .from(projects)
    .where(and(eq(projects.id, id), visibleProjects(actor)));
  if (!project) throw notFound();
  return project;
}

export async function findProjectTo(
  ctx: Context,
  actor: Actor,
  id: string,
  action: Project["allowed_actions"][number],
): Promise<ProjectRow> {
  const project = await findProject(ctx, actor, id);
  if (allowedProjectActions(actor, project).includes(action)) return project;
  throw forbidden();
}

/** Whatever changes a project's vulnerabilities takes this first; several, in order of id. */
export function lockProject(ctx: Context, id: string): Promise<void> {
  return takeTurn(ctx.db, `project ${id}`);
}
