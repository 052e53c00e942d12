import type { Program, Scope } from "@ronda/contract";
import {
  DEFAULT_TARGETS,
  SAMPLE_PROGRAM_ID,
  standardDisclosureTerms,
  type Language,
} from "@ronda/domain";
import { addSeconds, DAY } from "../../platform/time";

/** The sample is not stored, so no count, search or ledger ever meets it. */
export const sampleId = (digit: number) =>
  `00000000-0000-4000-8000-00000000000${digit}`;

const WORDS = {
  en: { name: "Sample Disclosure Program", company: "Example Shop" },
  id: { name: "Contoh Program Pengungkapan", company: "Toko Contoh" },
};

const scope = (digit: number, name: string, type: Scope["asset_type"]) =>
  ({
    _id: sampleId(digit),
    name,
    asset_type: type,
    instruction: "",
    base_price: null,
    base_price_currency: "IDR",
    is_bounty_eligible: false,
    min_cvss_score: 0.1,
    max_severity: null,
  }) satisfies Scope;

export const SAMPLE_API = scope(1, "api.shop.example", "api");
const SCOPES = [scope(2, "shop.example", "web"), SAMPLE_API];

export function sampleProgram(language: Language, now: Date): Program {
  const { name, company } = WORDS[language];
  const terms = standardDisclosureTerms(company, language);
  const createdAt = addSeconds(now, -30 * DAY).toISOString();
  return {
    _id: SAMPLE_PROGRAM_ID,
    name,
    company_id: sampleId(0),
    company_name: company,
    company_badge: null,
    logo: null,
    type: "vdp",
    status: "open",
    stage: null,
    is_private: false,
    triage_by: "staff",
    about: terms.about,
    policy: terms.policy,
    scope: terms.scopeNotes,
    base_price: 0,
    base_price_currency: "IDR",
    scopes: SCOPES,
    assets: SCOPES,
    membership: null,
    member: [],
    exclusions: [],
    unmet_requirements: [],
    is_following: false,
    accepts_anonymous: false,
    requires_kyc: false,
    confidentiality: null,
    response_targets: DEFAULT_TARGETS,
    response_times: { first_response: null, triage: null, fix: null },
    thanks: [],
    summary: {
      total_report: 1,
      total_report_success: 0,
      total_disbursement_success_amount: 0,
    },
    budget: null,
    version: 1,
    version_created_at: createdAt,
    revision: 0,
    hold_cause: null,
    funding: "funded",
    status_reason: null,
    report_number: "PRG-SAMPLE",
    methodology: null,
    started_at: null,
    expired_at: null,
    duration_in_days: null,
    duration_in_hours: null,
    created_at: createdAt,
    allowed_actions: [],
  };
}
