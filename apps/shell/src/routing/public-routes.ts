import {
  API_REFERENCE_PATH,
  BOOK_DEMO_PATH,
  DISCLOSURE_INTRO_PATH,
  disclosureFormPath,
  FOLLOW_UP_PATH,
  PDP_ASSIST_PATH,
  publicProgramPath,
  QUOTATION_PATH,
  ROLES,
  SCANNER_PATH,
  SITE_HOME_PATH,
  sitePath,
  THREAT_MAP_PATH,
  VERIFY_RECEIPT_PATH,
  verifyCertificatePath,
} from "@ronda/domain";
import type { ShellRoute } from "./shell-route";

const signInPage = async () =>
  (await import("../sign-in/sign-in-page")).SignInPage;
const verifyPage = async () =>
  (await import("../onboarding/verify-page")).VerifyPage;

const ENTRANCES: ShellRoute[] = [
  { path: "/login", page: signInPage },
  { path: "/login/guardian", portal: "guardian", page: signInPage },
  { path: "/login/company", portal: "company", page: signInPage },
  {
    path: "/register/company",
    portal: "company",
    page: async () =>
      (await import("../joining/register/company-page")).RegisterCompanyPage,
  },
  {
    path: "/register/guardian",
    portal: "guardian",
    page: async () =>
      (await import("../joining/register/guardian-page")).RegisterGuardianPage,
  },
  {
    path: "/forgot",
    page: async () => (await import("../joining/links/forgot-page")).ForgotPage,
  },
  {
    path: VERIFY_RECEIPT_PATH,
    page: async () =>
      (await import("../receipts/verify-receipt-page")).VerifyReceiptPage,
  },
  {
    path: verifyCertificatePath(":id"),
    page: async () =>
      (await import("../certificates/verify-certificate-page"))
        .VerifyCertificatePage,
  },
  {
    path: API_REFERENCE_PATH,
    page: async () =>
      (await import("../api-reference/api-reference-page")).ApiReferencePage,
  },
  {
    path: "/mailbox",
    page: async () => (await import("../mailbox/mailbox-page")).MailboxPage,
  },
  {
    path: "/guardian/:username",
    page: async () =>
      (await import("../public-profile/public-profile-page")).PublicProfilePage,
  },
];

const FLOWS: ShellRoute[] = [
  {
    path: "/login-redirect",
    page: async () =>
      (await import("../sign-in/google/google-return-page")).GoogleReturnPage,
  },
  {
    path: "/public/referral/:id",
    portal: "guardian",
    page: async () =>
      (await import("../joining/register/referral-page")).ReferralPage,
  },
  {
    path: "/verification",
    page: async () =>
      (await import("../joining/links/verification-page")).VerificationPage,
  },
  {
    path: "/reset",
    page: async () => (await import("../joining/links/reset-page")).ResetPage,
  },
  {
    path: "/welcome/:id",
    page: async () =>
      (await import("../joining/links/welcome-page")).WelcomePage,
  },
  {
    path: "/two-factor",
    roles: ROLES,
    page: async () =>
      (await import("../joining/two-factor-page")).TwoFactorPage,
  },
];

const ONBOARDING: ShellRoute[] = [
  { path: "/register/company/verification", page: verifyPage },
  { path: "/onboard", page: verifyPage },
  {
    path: "/onboard/guardian",
    page: async () =>
      (await import("../onboarding/guardian/profile-page")).GuardianProfilePage,
  },
  {
    path: "/onboard/guardian/experience",
    page: async () =>
      (await import("../onboarding/guardian/experience-page"))
        .GuardianExperiencePage,
  },
  {
    path: "/onboard/company",
    page: async () =>
      (await import("../onboarding/company/profile-page")).CompanyProfilePage,
  },
  {
    path: "/onboard/company/vdp",
    page: async () =>
      (await import("../onboarding/company/program-page")).FirstProgramPage,
  },
  {
    path: "/onboard/company/report",
    page: async () =>
      (await import("../onboarding/company/report-page")).SampleReportPage,
  },
];

const PROGRAMS: ShellRoute[] = [
  {
    path: QUOTATION_PATH,
    page: async () =>
      (await import("../quotation/quotation-page")).QuotationPage,
  },
  {
    path: SCANNER_PATH,
    page: async () => (await import("../scanner/scanner-page")).ScannerPage,
  },
  {
    path: THREAT_MAP_PATH,
    page: async () =>
      (await import("../threat-map/threat-map-page")).ThreatMapPage,
  },
  {
    path: PDP_ASSIST_PATH,
    page: async () =>
      (await import("../pdp-assist/pdp-assist-page")).PdpAssistPage,
  },
  {
    path: DISCLOSURE_INTRO_PATH,
    page: async () =>
      (await import("../programs/intro-page")).DisclosureIntroPage,
  },
  {
    path: publicProgramPath(":id"),
    page: async () =>
      (await import("../programs/program-page")).PublicProgramPage,
  },
  {
    path: disclosureFormPath(":id"),
    page: async () =>
      (await import("../disclosure/report/report-pages")).AnonymousReportPage,
  },
  {
    path: FOLLOW_UP_PATH,
    isFlow: true,
    page: async () =>
      (await import("../disclosure/follow-up/follow-up-page")).FollowUpPage,
  },
];

const SITE: ShellRoute[] = [
  {
    path: SITE_HOME_PATH,
    page: async () => (await import("../site/home/home-page")).HomePage,
  },
  {
    path: BOOK_DEMO_PATH,
    page: async () =>
      (await import("../site/booking/booking-page")).BookingPage,
  },
  {
    path: sitePath(":topicId"),
    page: async () => (await import("../site/topic/topic-page")).TopicPage,
  },
];

const JOINERS = ["guest", "guardian", "company"] as const;

/** The shell's own pages: all that comes before a portal. */
export const PUBLIC_ROUTES: ShellRoute[] = [
  ...ENTRANCES,
  ...PROGRAMS,
  ...SITE,
  ...FLOWS.map((route) => ({ ...route, isFlow: true })),
  ...ONBOARDING.map((route) => ({ ...route, isFlow: true, roles: JOINERS })),
];
