import { TermsFields } from "@ronda/contract";
import { grantOf, richTextOf } from "@ronda/domain";
import { startMailServer } from "@ronda/mail-server";
import { startDnsServer } from "@ronda/scan-lab";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { createApp } from "../../src/app";
import { jobHandlers } from "../../src/job-handlers";
import { companyRoles } from "../../src/modules/accounts/accounts.table";
import { actorOf } from "../../src/modules/accounts/actors";
import { createCompany } from "../../src/modules/accounts/create-company";
import { createUser } from "../../src/modules/accounts/create-user";
import { hashPassword } from "../../src/modules/accounts/passwords";
import { openForServing } from "../../src/modules/installation/open-installation";
import {
  acceptConfidentiality,
  answerInvitation,
} from "../../src/modules/members/answer-invitation";
import { sendInvitations } from "../../src/modules/members/invite-guardians";
import { createProgram } from "../../src/modules/programs/create-program";
import { sessions } from "../../src/modules/sessions/sessions.table";
import { accessToken } from "../../src/modules/sessions/tokens";
import { readConfig } from "../../src/platform/config";
import { openContext } from "../../src/platform/context";
import { runDueJobs } from "../../src/platform/worker";
import { endow } from "./books";
import { clientOf, ok } from "./client";
import { freshData } from "./data-folder";

export const MIGRATIONS = fileURLToPath(
  new URL("../../migrations", import.meta.url),
);
export const PASSWORD = "Kentongan-Tengah-Malam";

const passwordHash = await hashPassword(PASSWORD);

export const TERMS = {
  name: "Toko Bounty",
  about: "A shop",
  base_price: 100_000,
  policy: richTextOf("Be kind."),
  scope: richTextOf("No floods."),
  scopes: [{ name: "toko.example", asset_type: "web" }],
};

/** The real app on a real, empty database, with a clock that tests can move. */
export async function createWorld(
  moreSettings = {},
  { isDemo = false, prepare = undefined } = {},
) {
  // `prepare` gets a database that no migration has touched.
  const data = await freshData({ mayBeMigrated: !prepare });
  const smtp = await startMailServer();
  const dns = await startDnsServer();
  const settings = {
    RONDA_LOG_LEVEL: "warn",
    ...data.settings,
    ...smtp.settings,
    ...dns.settings,
    ...moreSettings,
  };
  await prepare?.(settings);
  // It ticks when read, so no test depends on how fast the machine is.
  let time = Date.now();
  const ctx = {
    ...(await openContext(readConfig(settings, { isDemo }), MIGRATIONS)),
    now: () => new Date(time++),
  };
  await openForServing(ctx);
  const app = await createApp(ctx);

  const visitor = clientOf(app, null, null);

  let stopping;
  const stop = () => (stopping ??= app.close().then(ctx.close));
  afterAll(() => stop().then(smtp.close).then(dns.close).then(data.remove));

  async function signedIn(userId, session = {}) {
    const [{ id: sid }] = await ctx.db
      .insert(sessions)
      .values({
        userId,
        rotatedAt: ctx.now(),
        createdAt: ctx.now(),
        ...session,
      })
      .returning();
    const token = () => accessToken.issue(ctx, { sid, sub: userId });
    return clientOf(app, await actorOf(ctx, userId), token);
  }

  /** Whoever holds the tokens that a call answers with. */
  async function holderOf(request) {
    const { access_token } = await ok(request);
    const authorization = `Bearer ${access_token}`;
    const me = await ok(visitor.get("/user/auth/me", { authorization }));
    const { _id: id, role, email } = me;
    return { ...clientOf(app, { id, role, email }, () => access_token), me };
  }

  /** Runs the jobs that are due, and returns what they failed with. */
  async function runJobs() {
    const failures = [];
    await runDueJobs(ctx, jobHandlers(ctx.config), (error) =>
      failures.push(error),
    );
    return failures;
  }

  /** All that the SMTP server has received for an address, oldest first. */
  async function mailTo(address) {
    expect(await runJobs()).toEqual([]);
    return smtp.mailTo(address);
  }

  const account = (fullName) => ({
    email: `${randomUUID()}@ronda.test`,
    passwordHash,
    isEmailVerified: true,
    fullName,
  });

  async function user(role, fields = {}) {
    const details = { ...account(`A ${role}`), role, ...fields };
    return signedIn((await createUser(ctx, details)).id);
  }

  async function company(name = "PT Toko") {
    const { id } = await createCompany(ctx, { name }, account("An owner"));
    return signedIn(id);
  }

  /** Someone in the owner's company who holds only these permissions. */
  async function member({ companyId }, permissions) {
    const grants = permissions.map(grantOf);
    const [role] = await ctx.db
      .insert(companyRoles)
      .values({ companyId, name: "Limited", grants })
      .returning();
    return user("company", { companyId, companyRoleId: role.id });
  }

  /** Public, open, staff-triaged and funded, unless told otherwise. */
  async function program(owner, options = {}) {
    const {
      terms,
      budget = 1e9,
      members = [],
      invited = [],
      isPrivate: is_private = false,
      triageBy: triage_by = "staff",
      ...rest
    } = options;
    const given = { ...TERMS, is_private, triage_by, ...terms };
    const row = await createProgram(
      ctx,
      owner.actor,
      { companyId: owner.companyId, type: "bbp", status: "open", ...rest },
      { ...TermsFields.parse(given), methodology: given.methodology },
    );
    await endow(ctx, "budget", row.id, budget);
    const ids = [...members, ...invited].map(({ id }) => id);
    await sendInvitations(ctx, owner.actor, row, ids);
    for (const { actor } of members) {
      await acceptConfidentiality(ctx, actor, row.id, 1);
      await answerInvitation(ctx, actor, row.id, "accepted");
    }
    const shown = await ok(
      owner.get(`/bugbounty/company/program/detail/${row.id}`),
    );
    return shown.bugbountyprogram;
  }

  return {
    ctx,
    app,
    settings,
    stop,
    smtp,
    dns,
    visitor,
    holderOf,
    runJobs,
    mailTo,
    wait: (seconds) => (time += seconds * 1000),
    signedIn,
    user,
    company,
    member,
    program,
  };
}
