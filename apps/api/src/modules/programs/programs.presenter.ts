import type { ProgramRow, Scope } from "@ronda/contract";
import {
  costOf,
  fundingLevelOf,
  isAssessment,
  rewardRange,
  stageOf,
} from "@ronda/domain";
import { allowedOf, type Viewer } from "../../platform/actor";
import type { ProgramFunds } from "../ledger/ledger.queries";
import type { ProgramRecord } from "./program-records";
import {
  allowedProgramActions,
  mayReadTexts,
  maySeeBudget,
  movesFunds,
  takesFunds,
  unmetRequirements,
} from "./programs.policy";
import type { ScopeRow } from "./programs.table";
import { scopeTermsOf } from "./terms";

export function presentScope(scope: ScopeRow): Scope {
  return {
    _id: scope.assetId,
    base_price_currency: "IDR",
    ...scopeTermsOf(scope),
  };
}

export function fundingOf(
  { type, basePrice }: ProgramRecord,
  scopes: ScopeRow[],
  funds: ProgramFunds,
  feeRate: number,
) {
  const range = rewardRange(
    { type, base_price: basePrice },
    scopes.map(presentScope),
  );
  return fundingLevelOf(funds, costOf(range?.max ?? 0, feeRate));
}

export interface ProgramFacts {
  scopes: ScopeRow[];
  funds: ProgramFunds;
  /** In basis points. */
  feeRate: number;
  findings: { received: number; fixed: number } | undefined;
}

export function presentProgramRow(
  viewer: Viewer,
  program: ProgramRecord,
  { scopes, funds, feeRate, findings }: ProgramFacts,
): ProgramRow {
  const showsBudget = program.type === "bbp" && maySeeBudget(viewer);
  const unmet = unmetRequirements(program);
  const shown = (unmet.length ? [] : scopes).map((scope) =>
    mayReadTexts(viewer) ? scope : { ...scope, instruction: "" },
  );
  return {
    _id: program.id,
    name: program.name,
    company_id: program.companyId,
    company_name: program.companyName,
    company_badge: program.companyBadge,
    logo: program.logo,
    type: program.type,
    status: program.status,
    stage: isAssessment(program.type) ? stageOf(program) : null,
    is_private: program.isPrivate,
    triage_by: program.triageBy,
    about: mayReadTexts(viewer) ? program.about : "",
    base_price: program.basePrice,
    base_price_currency: "IDR",
    scopes: shown.map(presentScope),
    membership: program.membership,
    unmet_requirements: unmet,
    is_following: !!program.isFollowing,
    accepts_anonymous: program.acceptsAnonymous,
    summary: {
      total_report: findings?.received ?? 0,
      total_report_success: findings?.fixed ?? 0,
      total_disbursement_success_amount: funds.paid,
    },
    budget: showsBudget
      ? { available: funds.available, owed: funds.owed }
      : null,
    funding:
      program.type === "bbp"
        ? fundingOf(program, scopes, funds, feeRate)
        : null,
    expired_at: program.expiredAt?.toISOString() ?? null,
    created_at: program.createdAt.toISOString(),
    allowed_actions: [
      ...allowedProgramActions(viewer, program),
      ...allowedOf({
        allocate:
          !!viewer && movesFunds(viewer) && takesFunds(program, funds.owed),
      }),
    ],
  };
}
