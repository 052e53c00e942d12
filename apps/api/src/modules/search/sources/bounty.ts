import { listAssets, listFindings, listPrograms } from "@ronda/contract";
import {
  ASSESSMENT_TYPES,
  ASSET_TYPE_LABELS,
  ASSETS_PATH,
  audienceOf,
  FINDING_STATUS_LABELS,
  findingPath,
  PROGRAM_TYPE_LABELS,
  programPath,
} from "@ronda/domain";
import { and, desc, eq, inArray, not, type SQL } from "drizzle-orm";
import { visibleAssets } from "../../assets/assets.policy";
import { assetsMatching } from "../../assets/assets.queries";
import { assets } from "../../assets/assets.table";
import { visibleFindings } from "../../findings/findings.policy";
import { findings } from "../../findings/findings.table";
import { selectPrograms } from "../../programs/program-records";
import { programsMatching } from "../../programs/program-page";
import { programs, programVersions } from "../../programs/programs.table";
import { matchesSearch } from "../search-findings";
import { CANDIDATES, closestTo, type Source } from "../source";

const finding: Source = {
  list: listFindings,
  reference: { prefixes: ["RND"], column: findings.reference },
  matching: ({ actor, search }) => matchesSearch(actor, search),
  async read({ ctx, actor }, condition) {
    const { id, reference, title, status, severity, versionId } = findings;
    const rows = await ctx.db
      .select({
        id,
        reference,
        title,
        status,
        severity,
        program: programVersions.name,
      })
      .from(findings)
      .innerJoin(programVersions, eq(programVersions.id, versionId))
      .where(and(visibleFindings(actor), condition))
      .orderBy(desc(findings.createdAt))
      .limit(CANDIDATES);
    return rows.map((row) => ({
      _id: row.id,
      title: row.title || row.reference,
      details: [
        row.reference,
        FINDING_STATUS_LABELS[row.status][actor.language],
        row.program,
      ],
      severity: row.severity,
      path: findingPath(audienceOf(actor.role), row.id),
    }));
  },
};

/** A company has one list of its bounties, and another of its assessments. */
const programsOf = (family: SQL): Source => ({
  list: listPrograms,
  reference: { prefixes: ["PRG"], column: programs.reference },
  matching: ({ actor, search }) => programsMatching(actor, search),
  async read({ ctx, actor, search }, condition) {
    const rows = await selectPrograms(ctx, actor, and(family, condition))
      .orderBy(closestTo(search, programVersions.name), programs.id)
      .limit(CANDIDATES);
    return rows.map(({ id, type, name, companyName }) => ({
      _id: id,
      title: name,
      details: [
        PROGRAM_TYPE_LABELS[type][actor.language],
        actor.companyId ? null : companyName,
      ],
      path: programPath(audienceOf(actor.role), { _id: id, type }),
    }));
  },
});

const asset: Source = {
  list: listAssets,
  portals: ["company"],
  matching: ({ search }) => assetsMatching(search),
  async read({ ctx, actor, search }, condition) {
    const rows = await ctx.db
      .select()
      .from(assets)
      .where(and(visibleAssets(actor), condition))
      .orderBy(closestTo(search, assets.name), assets.id)
      .limit(CANDIDATES);
    return rows.map(({ id, name, assetType, owner }) => ({
      _id: id,
      title: name,
      details: [ASSET_TYPE_LABELS[assetType][actor.language], owner],
      path: `${ASSETS_PATH}/${id}`,
    }));
  },
};

const isAssessment = inArray(programs.type, [...ASSESSMENT_TYPES]);

export const BOUNTY_SOURCES = {
  finding,
  program: programsOf(not(isAssessment)),
  engagement: programsOf(isAssessment),
  asset,
};
