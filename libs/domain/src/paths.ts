import { isAssessment, type ProgramType } from "./program";
import { audienceOf, type Audience, type Role } from "./roles";

const HOMES: Record<Audience, string> = {
  guardian: "/dg/dashboard",
  company: "/dc/dashboard/overview",
  internal: "/di/dashboard",
};

const FINDING_PAGES: Record<Audience, string> = {
  guardian: "/dg/submission/detail",
  company: "/dc/dashboard/findings/detail",
  internal: "/di/report/detail",
};

export function homePath(role: Role): string {
  return HOMES[audienceOf(role)];
}

export function findingPath(audience: Audience, id: string): string {
  return `${FINDING_PAGES[audience]}/${id}`;
}

/** The form for a new report, or for a draft. */
export function reportPath(programId: string, draftId?: string): string {
  return `/dg/program/report/${programId}${draftId ? `/${draftId}` : ""}`;
}

/** The form again, for a finding that has been submitted. */
export function revisionFormPath(programId: string, findingId: string): string {
  return `${reportPath(programId, findingId)}?revise`;
}

export function programPath(
  audience: Audience,
  program: { _id: string; type: ProgramType },
): string {
  const family = isAssessment(program.type) ? "assessment" : "bounty";
  const area = { guardian: "/dg", company: `/dc/${family}`, internal: "/di" };
  return `${area[audience]}/program/detail/${program._id}`;
}

/** The id of the read-only sample program. */
export const SAMPLE_PROGRAM_ID = "dummy";

const SETTINGS_PAGES: Record<Audience, string> = {
  guardian: "/dg/setting",
  company: "/dc/setting/profile",
  internal: "/di/setting",
};

/** `identity` and `referral` are a guardian's. */
export type SettingsTab =
  | "profile"
  | "security"
  | "tokens"
  | "notifications"
  | "privacy"
  | "identity"
  | "referral";

export function settingsPath(
  audience: Audience,
  tab: SettingsTab = "profile",
): string {
  const isImplied = audience === "company" && tab === "profile";
  return SETTINGS_PAGES[audience] + (isImplied ? "" : `/${tab}`);
}

/** In the back-office. */
export const companyPath = (id: string) => `/di/company/detail/${id}`;
export const guardianPath = (id: string) => `/di/guardian/detail/${id}`;

export const referralPath = (username: string) =>
  `/public/referral/${username}`;

/** The editor: of this program, or for a new one. */
export function programEditorPath(
  audience: Exclude<Audience, "guardian">,
  id?: string,
): string {
  const area = audience === "company" ? "/dc/bounty" : "/di";
  return `${area}/program/manage${id ? `/${id}` : ""}`;
}

export const ORGANIZATION_PATH = "/dc/organization/setting";
export const ASSETS_PATH = "/dc/organization/assets";
export const DISCLOSURE_WIZARD_PATH = "/dc/bounty/program/wizard/vdp";

/** These need no sign-in. */
export const publicProfilePath = (username: string) => `/guardian/${username}`;
export const DISCLOSURE_INTRO_PATH = "/program/vdp";
export const publicProgramPath = (id: string) => `/program/${id}`;
export const disclosureFormPath = (id: string) => `/program/${id}/report`;
export const VERIFY_RECEIPT_PATH = "/verify-receipt";
export const verifyReceiptPath = (receipt: string) =>
  `${VERIFY_RECEIPT_PATH}#${receipt}`;

/** The only pages that another site may frame. */
export const EMBED_PREFIX = "/embed/";
export const embeddedFormPath = (id: string) => `${EMBED_PREFIX}program/${id}`;

/** The token is in the fragment, which reaches no server's log. */
export const FOLLOW_UP_PATH = "/follow-up";
export const followUpPath = (token: string) => `${FOLLOW_UP_PATH}#${token}`;

export const WALLET_PATH = "/dg/wallet";
export const BILLING_PATH = "/dc/billing";
export const STATEMENT_PATH = `${BILLING_PATH}/statement`;
export const FINANCE_PATH = "/di/finance";

export function withdrawalPath(audience: Audience, id: string): string {
  const area = audience === "internal" ? FINANCE_PATH : WALLET_PATH;
  return `${area}/withdrawal/detail/${id}`;
}

export function topUpPath(audience: Audience, id: string): string {
  const area = audience === "internal" ? FINANCE_PATH : BILLING_PATH;
  return `${area}/top-up/detail/${id}`;
}

/** A company or guardian finds an order among their own entries. */
export function orderPath(audience: Audience, id: string): string {
  return {
    guardian: WALLET_PATH,
    company: STATEMENT_PATH,
    internal: `${FINANCE_PATH}/order/detail/${id}`,
  }[audience];
}

/** The editor: of this engagement, or for a new one. */
export function engagementEditorPath(
  audience: Exclude<Audience, "guardian">,
  id?: string,
): string {
  const area =
    audience === "company" ? "/dc/assessment/program" : "/di/assessment";
  return `${area}/manage${id ? `/${id}` : ""}`;
}

export const checklistPath = (id: string) => `/dg/program/checklist/${id}`;
export const profilingPath = (id: string) =>
  `/dg/program/profiling-project-detail/${id}`;
export const profilingFormPath = (id: string) =>
  `/dg/program/profiling-project-report/${id}`;
export const profilingReviewPath = (id: string) => `/di/profiling/detail/${id}`;

export const QUOTATION_PATH = "/quotation";
export const PROJECT_REQUEST_PATH = "/dc/project";
export const requestPath = (id: string) => `/di/request/detail/${id}`;
export const CERTIFICATES_PATH = "/di/certificate";
export const verifyCertificatePath = (id: string) =>
  `/verify-certificate/${id}`;
