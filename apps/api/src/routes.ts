import { accountRoutes } from "./modules/accounts/accounts.routes";
import { alertIntakeRoutes } from "./modules/alert-intake/alert-intake.routes";
import { alertSourceRoutes } from "./modules/alert-sources/alert-sources.routes";
import { alertRoutes } from "./modules/alerts/alerts.routes";
import { apiTokenRoutes } from "./modules/api-tokens/api-tokens.routes";
import { appealRoutes } from "./modules/appeals/appeals.routes";
import { assetRoutes } from "./modules/assets/assets.routes";
import { auditRoutes } from "./modules/audit/audit.routes";
import { bankAccountRoutes } from "./modules/bank-accounts/bank-accounts.routes";
import { bookRoutes } from "./modules/books/books.routes";
import { breachRoutes } from "./modules/breaches/breaches.routes";
import { certificateRoutes } from "./modules/certificates/certificates.routes";
import { checklistRoutes } from "./modules/checklists/checklists.routes";
import { companyRoutes } from "./modules/companies/companies.routes";
import { companyOverviewRoutes } from "./modules/company-overview/company-overview.routes";
import { credentialRoutes } from "./modules/credentials/credentials.routes";
import { creditRoutes } from "./modules/credit/credit.routes";
import { dashboardRoutes } from "./modules/dashboards/dashboards.routes";
import { disclosureRoutes } from "./modules/disclosure/disclosure.routes";
import { duplicateRoutes } from "./modules/duplicates/duplicates.routes";
import { engagementRoutes } from "./modules/engagements/engagements.routes";
import { entityRoutes } from "./modules/entities/entities.routes";
import { exportRoutes } from "./modules/exports/exports.routes";
import { fileRoutes } from "./modules/files/files.routes";
import { finalReportRoutes } from "./modules/final-reports/final-reports.routes";
import { findingRoutes } from "./modules/findings/findings.routes";
import { fundsRoutes } from "./modules/funds/funds.routes";
import { impersonationRoutes } from "./modules/impersonation/impersonation.routes";
import { incidentEvidenceRoutes } from "./modules/incident-evidence/incident-evidence.routes";
import { incidentReportRoutes } from "./modules/incident-reports/incident-reports.routes";
import { incidentTaskRoutes } from "./modules/incident-tasks/incident-tasks.routes";
import { incidentTimelineRoutes } from "./modules/incident-timeline/incident-timeline.routes";
import { incidentRoutes } from "./modules/incidents/incidents.routes";
import { installationRoutes } from "./modules/installation/installation.routes";
import { invitationRoutes } from "./modules/invitations/invitations.routes";
import { joiningRoutes } from "./modules/joining/joining.routes";
import { knownVulnerabilityRoutes } from "./modules/known-vulnerabilities/known-vulnerabilities.routes";
import { kycRoutes } from "./modules/kyc/kyc.routes";
import { libraryRoutes } from "./modules/library/library.routes";
import { linkRoutes } from "./modules/links/links.routes";
import { mailRoutes } from "./modules/mail/mail.routes";
import { memberRoutes } from "./modules/members/members.routes";
import { notificationRoutes } from "./modules/notifications/notifications.routes";
import { officeRoutes } from "./modules/office/office.routes";
import { onboardingRoutes } from "./modules/onboarding/onboarding.routes";
import { orderRoutes } from "./modules/orders/orders.routes";
import { ownDataRoutes } from "./modules/own-data/own-data.routes";
import { ownershipRoutes } from "./modules/ownership/ownership.routes";
import { payoutRoutes } from "./modules/payouts/payouts.routes";
import { playbookRoutes } from "./modules/playbooks/playbooks.routes";
import { profileRoutes } from "./modules/profile/profile.routes";
import { profilingRoutes } from "./modules/profiling/profiling.routes";
import { programRoutes } from "./modules/programs/programs.routes";
import { projectRoutes } from "./modules/projects/projects.routes";
import { publicScannerRoutes } from "./modules/public-scanner/public-scanner.routes";
import { rankRoutes } from "./modules/ranks/ranks.routes";
import {
  referenceRoutes,
  type DemoFacts,
} from "./modules/reference/reference.routes";
import { receiptRoutes } from "./modules/receipts/receipts.routes";
import { referralRoutes } from "./modules/referrals/referrals.routes";
import { replyRoutes } from "./modules/replies/replies.routes";
import { reportTemplateRoutes } from "./modules/report-templates/report-templates.routes";
import { reportRoutes } from "./modules/reports/reports.routes";
import { reputationRoutes } from "./modules/reputation/reputation.routes";
import { requestRoutes } from "./modules/requests/requests.routes";
import { responseDashboardRoutes } from "./modules/response-dashboard/response-dashboard.routes";
import { responseSettingsRoutes } from "./modules/response-settings/response-settings.routes";
import { scanImportRoutes } from "./modules/scan-imports/scan-imports.routes";
import { scanRoutes } from "./modules/scans/scans.routes";
import { searchRoutes } from "./modules/search/search.routes";
import { sessionRoutes } from "./modules/sessions/sessions.routes";
import { shareRoutes } from "./modules/shares/shares.routes";
import { surfaceRoutes } from "./modules/surface/surface.routes";
import { teamRoutes } from "./modules/team/team.routes";
import { testCredentialRoutes } from "./modules/test-credentials/test-credentials.routes";
import { threatMapRoutes } from "./modules/threat-map/threat-map.routes";
import { topUpRoutes } from "./modules/top-ups/top-ups.routes";
import { twoFactorRoutes } from "./modules/two-factor/two-factor.routes";
import { vulnerabilityRoutes } from "./modules/vulnerabilities/vulnerabilities.routes";
import { walletRoutes } from "./modules/wallets/wallets.routes";
import { webhookRoutes } from "./modules/webhooks/webhooks.routes";
import { withdrawalRoutes } from "./modules/withdrawals/withdrawals.routes";
import type { Route } from "./platform/http/route";

export const allRoutes = (demo: DemoFacts): Route[] => [
  ...referenceRoutes(demo),
  ...sessionRoutes,
  ...accountRoutes,
  ...fileRoutes,
  ...programRoutes,
  ...findingRoutes,
  ...walletRoutes,
  ...rankRoutes,
  ...notificationRoutes,
  ...assetRoutes,
  ...auditRoutes,
  ...companyRoutes,
  ...companyOverviewRoutes,
  ...credentialRoutes,
  ...apiTokenRoutes,
  ...impersonationRoutes,
  ...installationRoutes,
  ...invitationRoutes,
  ...joiningRoutes,
  ...kycRoutes,
  ...linkRoutes,
  ...mailRoutes,
  ...officeRoutes,
  ...onboardingRoutes,
  ...ownDataRoutes,
  ...profileRoutes,
  ...referralRoutes,
  ...reputationRoutes,
  ...teamRoutes,
  ...webhookRoutes,
  ...twoFactorRoutes,
  ...testCredentialRoutes,
  ...shareRoutes,
  ...receiptRoutes,
  ...memberRoutes,
  ...duplicateRoutes,
  ...disclosureRoutes,
  ...appealRoutes,
  ...exportRoutes,
  ...replyRoutes,
  ...bankAccountRoutes,
  ...bookRoutes,
  ...fundsRoutes,
  ...orderRoutes,
  ...payoutRoutes,
  ...topUpRoutes,
  ...withdrawalRoutes,
  ...requestRoutes,
  ...checklistRoutes,
  ...libraryRoutes,
  ...profilingRoutes,
  ...reportTemplateRoutes,
  ...finalReportRoutes,
  ...certificateRoutes,
  ...engagementRoutes,
  ...creditRoutes,
  ...reportRoutes,
  ...projectRoutes,
  ...scanImportRoutes,
  ...ownershipRoutes,
  ...surfaceRoutes,
  ...vulnerabilityRoutes,
  ...publicScannerRoutes,
  ...knownVulnerabilityRoutes,
  ...scanRoutes,
  ...searchRoutes,
  ...alertIntakeRoutes,
  ...alertSourceRoutes,
  ...responseSettingsRoutes,
  ...alertRoutes,
  ...entityRoutes,
  ...incidentRoutes,
  ...incidentTimelineRoutes,
  ...incidentTaskRoutes,
  ...playbookRoutes,
  ...incidentEvidenceRoutes,
  ...breachRoutes,
  ...incidentReportRoutes,
  ...dashboardRoutes,
  ...responseDashboardRoutes,
  ...threatMapRoutes,
];
