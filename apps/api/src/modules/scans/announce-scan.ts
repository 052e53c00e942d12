import { and, eq, inArray, or, sql } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { notifyAll } from "../notifications/notify";
import { projects } from "../projects/projects.table";
import { statusAt } from "../vulnerabilities/status";
import {
  history,
  vulnerabilities,
} from "../vulnerabilities/vulnerabilities.table";
import { publishScan } from "../webhooks/publish-scan";
import type { ScanRow } from "./scans.table";

/** Tells of a scan that has ended. Nobody hears of one scan twice. */
export async function announceScan(ctx: Context, scan: ScanRow) {
  if (scan.isDryRun || scan.isCancelled) return;
  await publishScan(ctx, scan);
  const about = { projectId: scan.projectId, scanId: scan.id };

  if (scan.status === "failed") {
    const { followers } = await readersOf(ctx, scan);
    return notifyAll(ctx, about, followers, { type: "scan_failed" });
  }

  const severities = await severitiesNewIn(ctx, scan);
  if (!severities.length) return;
  const { followers, managers } = await readersOf(ctx, scan);
  if (!severities.includes("critical"))
    return notifyAll(ctx, about, followers, { type: "scan_found" });
  const alerted = [...new Set([...followers, ...managers])];
  return notifyAll(ctx, about, alerted, { type: "scan_critical" });
}

/** One notification, however many vulnerabilities of the project were assigned. */
export async function announceAssignment(
  ctx: Context,
  actor: Actor,
  assigneeId: string,
  projectId: string,
) {
  if (assigneeId === actor.id) return;
  await notifyAll(ctx, { projectId, scanId: null }, [{ id: assigneeId }], {
    type: "vulnerabilities_assigned",
  });
}

/** The managers follow a scan that has no starter, or one who may no longer see it. */
async function readersOf(ctx: Context, { projectId, starterId }: ScanRow) {
  const company = ctx.db
    .select({ id: projects.companyId })
    .from(projects)
    .where(eq(projects.id, projectId));
  const people = await actorsWhere(
    ctx,
    or(
      inArray(users.companyId, company),
      starterId ? eq(users.id, starterId) : undefined,
    ),
  );
  const managers = people.filter(
    (one) => one.role === "company" && can(one, "scan:manage"),
  );
  const starter = people.find(
    (one) => one.id === starterId && can(one, "scan:read"),
  );
  return { managers, followers: starter ? [starter] : managers };
}

/** Of what it opened or raised to critical. A risk that is still accepted is no news. */
async function severitiesNewIn(ctx: Context, { id }: ScanRow) {
  const roseToCritical = and(
    eq(history.type, "updated"),
    eq(sql`${history.details} ->> 'to'`, "critical"),
    eq(vulnerabilities.severity, "critical"),
  );
  const news = await ctx.db
    .selectDistinct({ severity: vulnerabilities.severity })
    .from(history)
    .innerJoin(vulnerabilities, eq(vulnerabilities.id, history.vulnerabilityId))
    .where(
      and(
        eq(history.scanId, id),
        or(inArray(history.type, ["created", "reopened"]), roseToCritical),
        eq(statusAt(ctx.now()), "open"),
      ),
    );
  return news.map(({ severity }) => severity);
}
