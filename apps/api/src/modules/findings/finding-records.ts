import { and, eq, getTableColumns, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { isInsider, type Actor, type Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single, type Db } from "../../platform/database/db";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { amongIds, preparedFor } from "../../platform/database/prepared";
import { notFound } from "../../platform/errors";
import { columnsOfPerson, personColumns } from "../accounts/accounts.queries";
import { companies, users } from "../accounts/accounts.table";
import { appeals } from "../appeals/appeals.table";
import { nextClock } from "../clocks/clocks.queries";
import { grantedBy } from "../ledger/ledger.queries";
import {
  programs,
  programScopes,
  programVersions,
} from "../programs/programs.table";
import {
  assigneeColumnFor,
  hasCollaborators,
  hasReporter,
  isEscalated,
  isOfferedTo,
  visibleFindings,
} from "./findings.policy";
import { findingParticipants, findings } from "./findings.table";

// The documents can be megabytes each, so they are read only when shown.
const { content, impact, remediation, ...lightColumns } =
  getTableColumns(findings);

const assignees = alias(users, "assignees");

/** The findings that the actor may see, each with its own terms. */
function selectFindings(db: Db, actor: Actor, condition: SQL) {
  return selectUnchecked(db, actor, and(visibleFindings(actor), condition));
}

function selectUnchecked(db: Db, viewer: Viewer, condition?: SQL) {
  const isAssignee =
    viewer && isInsider(viewer)
      ? eq(assignees.id, findings[assigneeColumnFor(viewer)])
      : NOTHING;
  const isOwnShare =
    viewer?.role === "guardian"
      ? and(
          eq(findingParticipants.findingId, findings.id),
          eq(findingParticipants.userId, viewer.id),
        )
      : NOTHING;
  const isOffered =
    viewer?.role === "guardian" ? isOfferedTo(viewer.id) : NOTHING;
  const granted = grantedBy(db, findings.id);
  const clock = nextClock(db);
  return db
    .select({
      ...lightColumns,
      programType: programs.type,
      triageBy: programVersions.triageBy,
      targets: programVersions.targets,
      wasPrivate: programVersions.isPrivate,
      programName: programVersions.name,
      versionNumber: programVersions.number,
      basePrice: programVersions.basePrice,
      companyName: companies.name,
      scope: getTableColumns(programScopes),
      reporter: personColumns,
      hasReporter,
      hasCollaborators,
      assignee: columnsOfPerson(assignees),
      ownShare: findingParticipants.share,
      appealState: appeals.state,
      isEscalated,
      isOffered: isOffered as SQL<boolean>,
      granted: {
        reward: granted.reward,
        bonus: granted.bonus,
        owed: granted.owed,
        hundredths: granted.hundredths,
      },
      clock: {
        kind: clock.kind,
        state: clock.state,
        startedAt: clock.startedAt,
        dueAt: clock.dueAt,
        stoppedAt: clock.stoppedAt,
        seconds: clock.seconds,
      },
    })
    .from(findings)
    .innerJoin(programs, eq(programs.id, findings.programId))
    .innerJoin(programVersions, eq(programVersions.id, findings.versionId))
    .innerJoin(companies, eq(companies.id, findings.companyId))
    .leftJoin(programScopes, itsScope)
    .leftJoin(users, eq(users.id, findings.reporterId))
    .leftJoin(assignees, isAssignee)
    .leftJoin(findingParticipants, isOwnShare)
    .leftJoin(appeals, eq(appeals.findingId, findings.id))
    .crossJoinLateral(granted)
    .leftJoinLateral(clock, EVERYTHING)
    .where(condition);
}

export const itsScope = and(
  eq(programScopes.versionId, findings.versionId),
  eq(programScopes.assetId, findings.assetId),
);

export type FindingRecord = Awaited<ReturnType<typeof selectFindings>>[number];

const byId = preparedFor((db, actor) =>
  selectFindings(db, actor, eq(findings.id, sql.placeholder("id"))),
);

const byIds = preparedFor((db, actor) =>
  selectFindings(db, actor, amongIds(findings.id)),
);

/** Those of them that the actor may see, in the order given. */
export async function findFindings(ctx: Context, actor: Actor, ids: string[]) {
  const records = await byIds(ctx.db, actor, { ids });
  const found = new Map(records.map((record) => [record.id, record]));
  return ids.flatMap((id) => found.get(id) ?? []);
}

export async function findFinding(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<FindingRecord> {
  const [finding] = await byId(ctx.db, actor, { id });
  if (!finding) throw notFound();
  return finding;
}

/** Waits for whoever else is changing the finding, then reads what they left. */
export async function lockFinding(ctx: Context, actor: Actor, id: string) {
  await lockWhere(ctx, and(eq(findings.id, id), visibleFindings(actor)));
  return findFinding(ctx, actor, id);
}

/** For the platform's own chores, and the holder of an anonymous report's link. */
export async function findUnchecked(ctx: Context, id: string) {
  return single(await selectUnchecked(ctx.db, null, eq(findings.id, id)));
}

export async function lockUnchecked(ctx: Context, id: string) {
  await lockWhere(ctx, eq(findings.id, id));
  return findUnchecked(ctx, id);
}

function lockWhere(ctx: Context, condition?: SQL) {
  return ctx.db
    .select({ id: findings.id })
    .from(findings)
    .where(condition)
    .for("no key update");
}

export async function updateFinding(
  ctx: Context,
  id: string,
  columns: Partial<typeof findings.$inferInsert>,
): Promise<void> {
  await ctx.db.update(findings).set(columns).where(eq(findings.id, id));
}

export async function documentsOf(ctx: Context, finding: FindingRecord) {
  const [documents] = await ctx.db
    .select({ content, impact, remediation })
    .from(findings)
    .where(eq(findings.id, finding.id));
  if (!documents) throw notFound();
  return documents;
}

export function participantsOf(ctx: Context, finding: FindingRecord) {
  return ctx.db
    .select({ ...personColumns, share: findingParticipants.share })
    .from(findingParticipants)
    .innerJoin(users, eq(users.id, findingParticipants.userId))
    .where(eq(findingParticipants.findingId, finding.id))
    .orderBy(users.id);
}
