import { and, eq, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { scans } from "../scans/scans.table";
import {
  history,
  vulnerabilities,
} from "../vulnerabilities/vulnerabilities.table";

/** A person's own part in the projects that they can still see. */
export async function scanData({ db }: Context, actor: Actor) {
  const project = projects.name;
  const vulnerability = vulnerabilities.title;
  const itsProject = and(
    eq(projects.id, vulnerabilities.projectId),
    visibleProjects(actor),
  );
  return {
    scans: await db
      .select({
        project,
        engine: scans.engine,
        target: scans.target,
        file_name: scans.fileName,
        created_at: scans.createdAt,
      })
      .from(scans)
      .innerJoin(projects, eq(projects.id, scans.projectId))
      .where(and(eq(scans.starterId, actor.id), visibleProjects(actor)))
      .orderBy(scans.sequence),
    assigned_vulnerabilities: await db
      .select({ project, vulnerability, asset: vulnerabilities.asset })
      .from(vulnerabilities)
      .innerJoin(projects, itsProject)
      .where(eq(vulnerabilities.assigneeId, actor.id)),
    vulnerability_actions: await db
      .select({
        project,
        vulnerability,
        action: history.type,
        decision: sql`${history.details} ->> 'decision'`,
        reason: sql`${history.details} ->> 'reason'`,
        created_at: history.createdAt,
      })
      .from(history)
      .innerJoin(
        vulnerabilities,
        eq(vulnerabilities.id, history.vulnerabilityId),
      )
      .innerJoin(projects, itsProject)
      .where(eq(history.actorId, actor.id))
      .orderBy(history.sequence),
  };
}
