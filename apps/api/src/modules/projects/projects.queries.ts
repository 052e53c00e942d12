import type {
  InputOf,
  listProjects,
  Project,
  projectTrend,
  ResponseOf,
} from "@ronda/contract";
import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { addSeconds, DAY, jakartaDayOf } from "../../platform/time";
import { companies } from "../accounts/accounts.table";
import { bySeverity } from "./open-counts";
import { findProject } from "./project-records";
import { visibleProjects } from "./projects.policy";
import { presentProjects } from "./projects.presenter";
import { projectDays, projects } from "./projects.table";

export function selectProjects(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      project: projects,
      company: { _id: companies.id, name: companies.name },
    })
    .from(projects)
    .innerJoin(companies, eq(companies.id, projects.companyId))
    .where(and(visibleProjects(actor), condition));
}

export const projectsMatching = (search?: string) =>
  matching(search, projects.name, projects.description);

export async function projectList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listProjects>["query"],
): Promise<ResponseOf<typeof listProjects>> {
  const chosen = and(
    oneOf(projects.companyId, query.q.company),
    oneOf(projects.programId, query.q.program),
    projectsMatching(query.search),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectProjects(ctx, actor, chosen).$dynamic(),
    sorts: {
      name: sql`lower(${projects.name})`,
      created_at: projects.createdAt,
      id: projects.id,
    },
    unique: projects.id,
  });
  return { ...facts, project: await presentProjects(ctx, actor, rows) };
}

export async function projectById(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<Project> {
  const records = await selectProjects(ctx, actor, eq(projects.id, id));
  const [project] = await presentProjects(ctx, actor, records);
  if (!project) throw notFound();
  return project;
}

/** A day on which nothing changed is as the one before it. */
export async function trendOf(
  ctx: Context,
  actor: Actor,
  id: string,
  length: number,
): Promise<ResponseOf<typeof projectTrend>["trend"]> {
  await findProject(ctx, actor, id);
  const now = ctx.now();
  // With one row a day at most, these reach back to the first day or past it.
  const changes = await ctx.db
    .select()
    .from(projectDays)
    .where(eq(projectDays.projectId, id))
    .orderBy(desc(projectDays.day))
    .limit(length);
  return Array.from({ length }, (_, index) => {
    const day = jakartaDayOf(addSeconds(now, (index + 1 - length) * DAY));
    const latest = changes.find((change) => change.day <= day);
    return { day, open: latest?.open ?? bySeverity([]) };
  });
}
