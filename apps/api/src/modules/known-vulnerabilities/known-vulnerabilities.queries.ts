import type { KnownVulnerability } from "@ronda/contract";
import {
  and,
  arrayContains,
  desc,
  eq,
  inArray,
  lt,
  or,
  sql,
  type SQL,
} from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { NOTHING } from "../../platform/database/lists";
import { assets } from "../assets/assets.table";
import { readEngineTarget } from "../engines/engine-target";
import { allowedFindingActions } from "../findings/allowed-actions";
import { findFinding, type FindingRecord } from "../findings/finding-records";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { findingTexts as texts } from "../search/search.table";
import { onAsset } from "../vulnerabilities/on-asset";
import { statusAt } from "../vulnerabilities/status";
import { vulnerabilities } from "../vulnerabilities/vulnerabilities.table";

/** A shared CVE outweighs all the rest. */
const WEIGHTS = { cve: 1, weakness: 0.3, location: 0.3, title: 0.3 };
/** Of trigrams, from 0 to 1. */
const SIMILAR_TITLE = 0.35;
const SHOWN = 5;

export async function knownVulnerabilities(
  ctx: Context,
  actor: Actor,
  findingId: string,
): Promise<KnownVulnerability[]> {
  const now = ctx.now();
  const finding = await findFinding(ctx, actor, findingId);
  if (!allowedFindingActions(actor, finding, now).includes("find_duplicates"))
    return [];

  const cves = await cvesIn(ctx, finding);
  const { likeness, ...reasons } = comparedWith(finding, cves);
  const status = statusAt(now);
  const rows = await ctx.db
    .select({
      known: vulnerabilities,
      project: { _id: projects.id, name: projects.name },
      status,
      ...reasons,
    })
    .from(vulnerabilities)
    .innerJoin(projects, eq(projects.id, vulnerabilities.projectId))
    .where(
      and(
        visibleProjects(actor),
        eq(projects.companyId, finding.companyId),
        lt(vulnerabilities.openedAt, finding.submittedAt ?? finding.createdAt),
        inArray(status, ["open", "accepted_risk"]),
        await inPlaceOf(ctx, finding),
        or(...Object.values(reasons)),
      ),
    )
    .orderBy(desc(likeness), vulnerabilities.openedAt, vulnerabilities.id)
    .limit(SHOWN);

  return rows.map(({ known, ...row }) => ({
    ...row,
    _id: known.id,
    title: (actor.language === "id" && known.indonesianTitle) || known.title,
    severity: known.severity,
    asset: known.asset,
    location: known.location,
    opened_at: known.openedAt.toISOString(),
    shared_cves: known.cves.filter((cve) => cves.includes(cve)),
  }));
}

/** On the finding's asset, or on the host of its target. */
async function inPlaceOf({ db }: Context, finding: FindingRecord) {
  const [asset] = finding.assetId
    ? await db.select().from(assets).where(eq(assets.id, finding.assetId))
    : [];
  const host = readEngineTarget(finding.targetUrl)?.host;
  return or(
    asset ? onAsset(asset) : NOTHING,
    host ? arrayContains(vulnerabilities.names, [host]) : NOTHING,
  );
}

async function cvesIn({ db }: Context, { id, title }: FindingRecord) {
  const [writeUp] = await db
    .select({ text: texts.text })
    .from(texts)
    .where(and(eq(texts.findingId, id), eq(texts.sourceId, id)));
  const written = `${title} ${writeUp?.text ?? ""}`.toUpperCase();
  return [...new Set(written.match(/\bCVE-\d{4}-\d{4,}/g))];
}

/** Null for a site's root, which everything shares. */
const pathOf = (url: SQL) =>
  sql`nullif(trim(substring(${url} from '^(?:[^/]*//)?[^/?#]*([^?#]*)'), '/'), '')`;

function comparedWith(finding: FindingRecord, cves: string[]) {
  const { title, indonesianTitle, weakness, location } = vulnerabilities;
  const is = (condition: SQL) => sql<boolean>`coalesce(${condition}, false)`;
  const titles = sql`greatest(similarity(${title}, ${finding.title}), similarity(${indonesianTitle}, ${finding.title}))`;
  const reasons = {
    is_same_cve: is(sql`${vulnerabilities.cves} && ${sql.param(cves)}::text[]`),
    is_same_weakness: is(sql`${weakness} = ${finding.weakness}`),
    is_same_location: is(
      eq(pathOf(sql`${location}`), pathOf(sql`${finding.targetUrl}::text`)),
    ),
    is_similar_title: is(sql`${titles} >= ${SIMILAR_TITLE}`),
  };
  const likeness = sql`${WEIGHTS.cve}::float8 * ${reasons.is_same_cve}::int
    + ${WEIGHTS.weakness}::float8 * ${reasons.is_same_weakness}::int
    + ${WEIGHTS.location}::float8 * ${reasons.is_same_location}::int
    + ${WEIGHTS.title}::float8 * ${titles}`;
  return { ...reasons, likeness };
}
