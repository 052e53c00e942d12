import type { ProgramRow, Scope } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { ProgramFunds } from "../ledger/ledger.queries";
import type { ProgramRecord } from "./program-records";
import {
  allowedProgramActions,
  mayReadTerms,
  maySeeBudget,
} from "./programs.policy";
import type { ScopeRow } from "./programs.table";

export function presentScope(scope: ScopeRow): Scope {
  return {
    _id: scope.assetId,
    name: scope.name,
    asset_type: scope.assetType,
    base_price: scope.basePrice,
    base_price_currency: "IDR",
    is_bounty_eligible: scope.isBountyEligible,
    min_cvss_score: scope.minCvssScore,
    max_severity: scope.maxSeverity,
  };
}

export interface ProgramFacts {
  scopes: ScopeRow[];
  funds: ProgramFunds;
  findings: { received: number; fixed: number } | undefined;
}

export function presentProgramRow(
  actor: Actor,
  program: ProgramRecord,
  { scopes, funds, findings }: ProgramFacts,
): ProgramRow {
  const showsBudget = program.type === "bbp" && maySeeBudget(actor);
  return {
    _id: program.id,
    name: program.name,
    company_id: program.companyId,
    company_name: program.companyName,
    company_badge: program.companyBadge,
    logo: program.logo,
    type: program.type,
    status: program.status,
    is_private: program.isPrivate,
    triage_by: program.triageBy,
    about: mayReadTerms(actor) ? program.about : "",
    base_price: program.basePrice,
    base_price_currency: "IDR",
    scopes: scopes.map(presentScope),
    membership: program.membership,
    summary: {
      total_report: findings?.received ?? 0,
      total_report_success: findings?.fixed ?? 0,
      total_disbursement_success_amount: funds.paid,
    },
    budget: showsBudget
      ? { available: funds.available, owed: funds.owed }
      : null,
    expired_at: program.expiredAt?.toISOString() ?? null,
    created_at: program.createdAt.toISOString(),
    allowed_actions: allowedProgramActions(actor, program),
  };
}
