import type {
  countFindings,
  ResponseOf,
  summariseFindings,
} from "@ronda/contract";
import {
  ACCEPTED_STATUSES,
  FINDING_STATUSES,
  SEVERITIES,
  type Severity,
} from "@ronda/domain";
import { and, desc, eq, inArray, type Column, type SQL } from "drizzle-orm";
import type { Actor, Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { single } from "../../platform/database/db";
import { assets } from "../assets/assets.table";
import { isOverdue } from "../clocks/clocks.queries";
import { findProgram } from "../programs/program-records";
import { chosenFindings, type FindingFilters } from "./findings.filters";
import { countableFindings, hasOpenAppeal, waitingOn } from "./findings.policy";
import { findings } from "./findings.table";

function countEach<Value extends string>(
  column: Column,
  values: readonly Value[],
) {
  return Object.fromEntries(
    values.map((value) => [value, countWhere(eq(column, value))]),
  ) as Record<Value, SQL<number>>;
}

export async function findingCounts(
  ctx: Context,
  actor: Actor,
  filters: FindingFilters,
): Promise<ResponseOf<typeof countFindings>> {
  return single(
    await ctx.db
      .select({
        total: countWhere(),
        waiting: countWhere(waitingOn(actor)),
        overdue: countWhere(isOverdue(ctx.now())),
        appealed: countWhere(hasOpenAppeal),
        by_status: countEach(findings.status, FINDING_STATUSES),
        by_severity: countEach(findings.severity, SEVERITIES),
      })
      .from(findings)
      .where(chosenFindings(ctx, actor, filters)),
  );
}

/** For programs that the viewer can see. */
export function tallyByProgram(
  ctx: Context,
  viewer: Viewer,
  programIds: string[],
) {
  return ctx.db
    .select({
      programId: findings.programId,
      received: countWhere(),
      fixed: countWhere(eq(findings.resolution, "fixed")),
    })
    .from(findings)
    .where(
      and(inArray(findings.programId, programIds), countableFindings(viewer)),
    )
    .groupBy(findings.programId);
}

export async function summaryByAsset(
  ctx: Context,
  actor: Actor,
  programId: string,
): Promise<ResponseOf<typeof summariseFindings>["summary"]> {
  await findProgram(ctx, actor, programId);
  const rated = (...severities: Severity[]) =>
    countWhere(inArray(findings.severity, severities));

  return ctx.db
    .select({
      _id: {
        asset: assets.id,
        name: assets.name,
        asset_type: assets.assetType,
      },
      informational: rated("informational", "none"),
      low: rated("low"),
      medium: rated("medium"),
      high: rated("high"),
      critical: rated("critical"),
      total: countWhere(),
    })
    .from(findings)
    .innerJoin(assets, eq(assets.id, findings.assetId))
    .where(
      and(
        eq(findings.programId, programId),
        inArray(findings.status, ["validate", ...ACCEPTED_STATUSES]),
        countableFindings(actor),
      ),
    )
    .groupBy(assets.id)
    .orderBy(desc(countWhere()), assets.name);
}
