import { TOTP } from "otpauth";

const PREFIXES = { company: "/dc/", guardian: "/dg/", internal: "/di/" };

interface Account {
  portal: keyof typeof PREFIXES;
  email: string;
  password: string;
  secret: string;
}

const QUIETLY = { log: false, parseSpecialCharSequences: false };

function signIn({ email, password, secret }: Account) {
  // A code works once, and another release's run may have used this one.
  if (secret && Cypress.currentRetry) cy.wait(30_000);
  cy.visit("/login");
  cy.get("input[name=email]").type(email, QUIETLY);
  cy.get("input[name=password]").type(password, QUIETLY);
  cy.get("form button[type=submit]").click();
  if (!secret) return;
  cy.get("input[name=code]").then((field) => {
    cy.wrap(field).type(new TOTP({ secret }).generate(), QUIETLY);
  });
  cy.get("form button[type=submit]").click();
}

/** The menu's entries and the page come from the remote, and the page's data from the API. */
function expectPortal(prefix: string) {
  cy.location("pathname").should("match", new RegExp(`^${prefix}`));
  cy.get(`nav a[href^="${prefix}"]`).should("have.length.at.least", 3);
  cy.get("main h1").should("be.visible");
  cy.get("main .MuiSkeleton-root").should("not.exist");
}

describe("a deployed portal", () => {
  it("has an API that is ready", () => {
    cy.request("/api/health/ready").its("body.data.status").should("eq", "ok");
  });

  it("signs in, loads, and is still signed in after a reload", () => {
    const failures: string[] = [];
    cy.intercept({ pathname: /^\/(api|remotes|static)\// }, (request) => {
      request.on("response", ({ statusCode }) => {
        if (statusCode !== 404 && statusCode < 500) return;
        failures.push(`${statusCode} ${new URL(request.url).pathname}`);
      });
    });

    cy.env<Account>(["portal", "email", "password", "secret"]).then(
      (account) => {
        signIn(account);
        expectPortal(PREFIXES[account.portal]);
        cy.reload();
        expectPortal(PREFIXES[account.portal]);
      },
    );
    cy.wrap(failures).should("be.empty");
  });
});
