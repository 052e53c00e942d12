import { guard } from "./guard";

const account = (role, changes = {}) => ({
  role,
  username: null,
  is_email_verified: true,
  state: { onboard: { is_completed: true } },
  ...changes,
});
const unfinished = { state: { onboard: { is_completed: false } } };

const USERS = {
  visitor: null,
  guest: account("guest"),
  guardian: account("guardian"),
  "new guardian": account("guardian", unfinished),
  "named guardian": account("guardian", { ...unfinished, username: "sari" }),
  company: account("company"),
  "unverified company": account("company", { is_email_verified: false }),
  admin: account("admin"),
  finance: account("finance"),
};

const GUARDIAN = ["guardian"];
const COMPANY = ["company"];
const ADMINS = ["superadmin", "admin"];
const JOINING = ["guest", "guardian", "company"];
const VERIFY = "/register/company/verification";

test.each([
  ["visitor", "/login", "anyone", "allow"],
  ["visitor", "/guardian/sari", COMPANY, "allow"],
  ["visitor", "/scanner", COMPANY, "allow"],
  ["visitor", "/quotation", COMPANY, "allow"],
  ["visitor", "/guardians", COMPANY, "/login?redirect=%2Fguardians"],
  ["visitor", "/dg?a=1#b", GUARDIAN, "/login?redirect=%2Fdg%3Fa%3D1%23b"],
  ["visitor", "/onboard", JOINING, "/login?redirect=%2Fonboard"],

  ["guest", "/dg/dashboard", GUARDIAN, "/onboard"],
  ["guest", "/login", "anyone", "/onboard"],
  ["guest", "/onboard", JOINING, "allow"],
  ["guest", "/onboard/guardian", JOINING, "allow"],
  ["guest", "/verification", "anyone", "allow"],

  ["new guardian", "/dg/wallet", GUARDIAN, "/onboard"],
  ["new guardian", "/onboard", JOINING, "reload"],
  ["new guardian", "/onboard/guardian/experience", JOINING, "allow"],
  ["new guardian", "/reset", "anyone", "allow"],
  ["new guardian", "/welcome/abc", "anyone", "allow"],
  ["named guardian", "/dg/wallet", GUARDIAN, "allow"],

  ["guardian", "/dg/wallet", GUARDIAN, "allow"],
  ["guardian", "/onboard", JOINING, "/dg/dashboard"],
  ["guardian", "/dc/notification", COMPANY, "/dg/dashboard"],
  ["guardian", "/scanner", COMPANY, "allow"],
  ["guardian", "/login", "anyone", "/dg/dashboard"],
  ["guardian", "/Login/", "anyone", "/dg/dashboard"],
  ["guardian", "/login?redirect=%2Fdg%3Fa%3D1", "anyone", "/dg?a=1"],
  ["guardian", "/login/company?redirect=/dg/wallet", "anyone", "/dg/wallet"],
  ["guardian", "/login?redirect=//evil.test", "anyone", "/dg/dashboard"],
  ["guardian", "/login-redirect", "anyone", "allow"],

  ["unverified company", "/dc/notification", COMPANY, VERIFY],
  ["unverified company", "/login", "anyone", VERIFY],
  ["unverified company", VERIFY, "anyone", "allow"],
  ["unverified company", "/verification?token=a", "anyone", "allow"],

  ["company", "/dc/notification", COMPANY, "allow"],
  ["company", "/onboard/company", JOINING, "allow"],
  ["company", "/login", "anyone", "/dc/dashboard/overview"],
  ["company", "/di/report", ADMINS, "/dc/dashboard/overview"],

  ["admin", "/di/report", ADMINS, "allow"],
  ["admin", "/onboard", JOINING, "/di/dashboard"],
  ["finance", "/di/report", ADMINS, "/di/dashboard"],
])("%s at %s, open to %j: %s", (who, address, roles, outcome) => {
  const location = new URL(address, "https://ronda.test");

  expect(guard({ user: USERS[who], location, roles })).toEqual(
    outcome.startsWith("/") ? { redirect: outcome } : outcome,
  );
});
