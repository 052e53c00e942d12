import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { companies, users } from "../accounts/accounts.table";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { scans } from "./scans.table";

export const UNDER_WAY = inArray(scans.status, ["queued", "running"]);

export function selectScans(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      scan: scans,
      project: { _id: projects.id, name: projects.name },
      company: { _id: companies.id, name: companies.name },
      programId: projects.programId,
      starter: { _id: users.id, name: users.fullName },
    })
    .from(scans)
    .innerJoin(projects, eq(projects.id, scans.projectId))
    .innerJoin(companies, eq(companies.id, projects.companyId))
    .leftJoin(users, eq(users.id, scans.starterId))
    .where(and(visibleProjects(actor), condition))
    .$dynamic();
}

export type ScanRecord = Awaited<ReturnType<typeof selectScans>>[number];

export async function findScan(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<ScanRecord> {
  const [record] = await selectScans(ctx, actor, eq(scans.id, id));
  if (!record) throw notFound();
  return record;
}
