import {
  contradictionsIn,
  missingToPublish,
  ProgramTerms,
  type ScopeTerms,
  type TermsProblem,
} from "@ronda/contract";
import type { ProgramType } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { single } from "../../platform/database/db";
import { digestOf } from "../../platform/digest";
import { invalidFields } from "../../platform/errors";
import { ensureAssets } from "../assets/ensure-assets";
import { scopesOf, versionById } from "./program-records";
import {
  programScopes,
  programVersions,
  type ScopeRow,
} from "./programs.table";

export function scopeTermsOf(scope: ScopeRow): ScopeTerms {
  return {
    name: scope.name,
    asset_type: scope.assetType,
    instruction: scope.instruction,
    base_price: scope.basePrice,
    is_bounty_eligible: scope.isBountyEligible,
    min_cvss_score: scope.minCvssScore,
    max_severity: scope.maxSeverity,
  };
}

export async function readTerms(
  ctx: Context,
  versionId: string,
): Promise<ProgramTerms> {
  const version = await versionById(ctx, versionId);
  return {
    name: version.name,
    about: version.about,
    policy: version.policy,
    scope: version.scopeNotes,
    base_price: version.basePrice,
    scopes: (await scopesOf(ctx, [versionId])).map(scopeTermsOf),
    exclusions: version.exclusions,
    is_private: version.isPrivate,
    triage_by: version.triageBy,
    response_targets: version.targets,
    requires_kyc: version.requiresKyc,
    confidentiality: version.confidentiality,
    accepts_anonymous: version.acceptsAnonymous,
  };
}

/** Equal terms give equal text: the schema fixes the order of the keys. */
export function writeOut(terms: ProgramTerms): string {
  return JSON.stringify(ProgramTerms.parse(terms));
}

export function requireSound(
  type: ProgramType,
  terms: ProgramTerms,
  { isDraft }: { isDraft: boolean },
): void {
  refuseProblems([
    ...contradictionsIn(type, terms),
    ...(isDraft ? [] : missingToPublish(type, terms)),
  ]);
}

export function refuseProblems(problems: TermsProblem[]): void {
  if (!problems.length) return;
  throw invalidFields(
    problems.map(({ path, text }) => ({ field: path.join("."), text })),
  );
}

export type NewVersion = ProgramTerms & {
  methodology?: string | null;
  note?: string;
};

/** Stores `terms` as the version that `program` names. */
export async function storeVersion(
  ctx: Context,
  program: { id: string; companyId: string; version: number },
  terms: NewVersion,
): Promise<void> {
  const { confidentiality } = terms;
  const { versionId } = single(
    await ctx.db
      .insert(programVersions)
      .values({
        programId: program.id,
        number: program.version,
        name: terms.name,
        about: terms.about,
        methodology: terms.methodology,
        basePrice: terms.base_price,
        policy: terms.policy,
        scopeNotes: terms.scope,
        exclusions: terms.exclusions,
        isPrivate: terms.is_private,
        triageBy: terms.triage_by,
        targets: terms.response_targets,
        requiresKyc: terms.requires_kyc,
        confidentiality,
        confidentialityDigest:
          confidentiality && digestOf(JSON.stringify(confidentiality)),
        acceptsAnonymous: terms.accepts_anonymous,
        note: terms.note,
        createdAt: ctx.now(),
      })
      .returning({ versionId: programVersions.id }),
  );

  const scopes = await ensureAssets(ctx, program.companyId, terms.scopes);
  const rows = scopes.map((scope, position) => ({
    versionId,
    assetId: scope.assetId,
    position,
    name: scope.name,
    assetType: scope.asset_type,
    instruction: scope.instruction,
    basePrice: scope.base_price,
    isBountyEligible: scope.is_bounty_eligible,
    minCvssScore: scope.min_cvss_score,
    maxSeverity: scope.max_severity,
  }));
  await inBatches(rows, (batch) => ctx.db.insert(programScopes).values(batch));
}

/** Only of a program that was never published: a trigger refuses any other. */
export async function discardVersion(ctx: Context, id: string): Promise<void> {
  await ctx.db.delete(programScopes).where(eq(programScopes.versionId, id));
  await ctx.db.delete(programVersions).where(eq(programVersions.id, id));
}
