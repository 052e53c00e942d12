import type {
  ChosenVulnerabilities,
  VulnerabilityAction,
} from "@ronda/contract";
import { and } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { notFound, stale } from "../../platform/errors";
import { lockProject } from "../projects/project-records";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { recordTrend } from "../projects/record-trend";
import { auditChange } from "./audit-change";
import { expireIn } from "./expire-acceptances";
import { statusAt } from "./status";
import { chosenVulnerabilities } from "./vulnerabilities.filters";
import { decisionAt, SUITS } from "./vulnerabilities.policy";
import { vulnerabilities } from "./vulnerabilities.table";
import { itsProject } from "./vulnerability-records";
import { writeChange, type Change } from "./write-change";

export type Chosen = z.output<typeof ChosenVulnerabilities>;

/**
 * All or none. Chosen by id, each must suit the action. Chosen by a filter,
 * those that do not are passed over.
 */
export function changeVulnerabilities(
  ctx: Context,
  actor: Actor,
  action: VulnerabilityAction,
  chosen: Chosen,
  change: Change,
) {
  return ctx.db.transaction(async () => {
    const rows = await lockChosen(ctx, actor, chosen);
    const now = ctx.now();
    const suited = rows.filter((row) =>
      SUITS[action]({ status: row.status, decision: decisionAt(now, row) }),
    );
    if (Array.isArray(chosen) && suited.length < rows.length) throw stale();
    // Giving one to whoever has it is no change.
    const changed = suited.filter(
      (row) => row.assigneeId !== change.set.assigneeId,
    );

    const projectIds = [...new Set(changed.map((row) => row.projectId))];
    for (const projectId of projectIds) {
      const ids = changed.flatMap((row) =>
        row.projectId === projectId ? row.id : [],
      );
      await expireIn(ctx, projectId);
      await writeChange(ctx, ids, change, {
        actorId: actor.id,
        createdAt: now,
      });
      await recordTrend(ctx, projectId);
      await auditChange(ctx, actor, action, projectId, ids.length);
    }
    return { changed: changed.length, projectIds };
  });
}

/** Read once their projects are locked, since an import may be changing them. */
async function lockChosen(ctx: Context, actor: Actor, chosen: Chosen) {
  const { id, projectId, assigneeId, decision, acceptedUntil } =
    vulnerabilities;
  const isChosen = Array.isArray(chosen)
    ? and(visibleProjects(actor), isAnyOf(id, chosen))
    : await chosenVulnerabilities(ctx, actor, chosen);
  const touched = await ctx.db
    .selectDistinct({ projectId })
    .from(vulnerabilities)
    .innerJoin(projects, itsProject)
    .where(isChosen)
    .orderBy(projectId);
  const locked = touched.map((row) => row.projectId);
  for (const one of locked) await lockProject(ctx, one);

  const rows = await ctx.db
    .select({
      id,
      projectId,
      assigneeId,
      decision,
      acceptedUntil,
      status: statusAt(ctx.now()),
    })
    .from(vulnerabilities)
    .innerJoin(projects, itsProject)
    .where(and(isChosen, isAnyOf(projectId, locked)));
  if (Array.isArray(chosen)) {
    if (rows.length < new Set(chosen).size) throw notFound();
  } else if (rows.length !== chosen.count) throw stale();
  return rows;
}
