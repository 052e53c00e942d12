import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { notFound } from "../../platform/errors";
import { visibleProjects } from "./projects.policy";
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

/** Whatever changes a project's vulnerabilities takes this first; several, in order of id. */
export function lockProject(ctx: Context, id: string): Promise<void> {
  return takeTurn(ctx.db, `project ${id}`);
}
