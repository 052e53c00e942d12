import { defineConfig } from "cypress";

// docs/releasing.md describes these.
const {
  SMOKE_PORTAL,
  SMOKE_URL,
  SMOKE_EMAIL,
  SMOKE_PASSWORD,
  SMOKE_TOTP_SECRET,
} = process.env;

if (!SMOKE_PORTAL || !SMOKE_URL || !SMOKE_EMAIL || !SMOKE_PASSWORD) {
  throw new Error(
    "Set SMOKE_PORTAL, SMOKE_URL, SMOKE_EMAIL and SMOKE_PASSWORD.",
  );
}

export default defineConfig({
  allowCypressEnv: false,
  env: {
    portal: SMOKE_PORTAL,
    email: SMOKE_EMAIL,
    password: SMOKE_PASSWORD,
    secret: SMOKE_TOTP_SECRET ?? "",
  },
  // A live portal shows unpatched findings.
  screenshotOnRunFailure: false,
  video: false,
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 20_000,
  retries: { runMode: 2 },
  e2e: { baseUrl: SMOKE_URL, specPattern: "src/*.cy.ts", supportFile: false },
});
