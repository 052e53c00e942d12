import { richTextOf } from "@ronda/domain";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { createApp } from "../../src/app";
import { actorOf } from "../../src/modules/accounts/accounts.queries";
import { companyRoles } from "../../src/modules/accounts/accounts.table";
import { createCompany } from "../../src/modules/accounts/create-company";
import { createUser } from "../../src/modules/accounts/create-user";
import { fundProgram } from "../../src/modules/ledger/fund-program";
import { answerInvitation } from "../../src/modules/programs/answer-invitation";
import { createProgram } from "../../src/modules/programs/create-program";
import { inviteGuardian } from "../../src/modules/programs/invite-guardian";
import { installRanks } from "../../src/modules/ranks/install-ranks";
import { sessions } from "../../src/modules/sessions/sessions.table";
import { accessToken } from "../../src/modules/sessions/tokens";
import { readConfig } from "../../src/platform/config";
import { openContext } from "../../src/platform/context";
import { clientOf, ok } from "./client";
import { freshData } from "./data-folder";

export const MIGRATIONS = fileURLToPath(
  new URL("../../migrations", import.meta.url),
);
export const PASSWORD = "Kentongan-Tengah-Malam";

export const TERMS = {
  name: "Toko Bounty",
  about: "A shop",
  basePrice: 100_000,
  policy: richTextOf("Be kind."),
  scopeNotes: richTextOf("No floods."),
  scopes: [{ name: "toko.example", assetType: "web" }],
};

/** The real app on a real, empty database, with a clock that tests can move. */
export async function createWorld(moreSettings = {}) {
  const data = await freshData();
  const settings = { ...data.settings, ...moreSettings };
  // It ticks when read, so no test depends on how fast the machine is.
  let time = Date.now();
  const ctx = {
    ...(await openContext(readConfig(settings), MIGRATIONS)),
    now: () => new Date(time++),
  };
  await installRanks(ctx);
  const app = await createApp(ctx);

  let stopping;
  const stop = () => (stopping ??= app.close().then(ctx.close));
  afterAll(() => stop().then(data.remove));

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

  const account = (fullName) => ({
    email: `${randomUUID()}@ronda.test`,
    password: PASSWORD,
    fullName,
  });

  async function user(role, fields = {}) {
    const details = { ...account(`A ${role}`), role, ...fields };
    return {
      ...(await signedIn(await createUser(ctx, details))),
      email: details.email,
    };
  }

  async function company(name = "PT Toko") {
    const { ownerId } = await createCompany(ctx, { name }, account("An owner"));
    return signedIn(ownerId);
  }

  /** Someone in the owner's company who holds only these permissions. */
  async function member({ companyId }, permissions) {
    const grants = permissions
      .map((permission) => permission.split(":"))
      .map(([module, action]) => ({ application: "ronda", module, action }));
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
      ...rest
    } = options;
    const defaults = {
      type: "bbp",
      status: "open",
      isPrivate: false,
      triageBy: "staff",
    };
    const row = await createProgram(
      ctx,
      owner.actor,
      { companyId: owner.companyId, ...defaults, ...rest },
      { ...TERMS, ...terms },
    );
    await fundProgram(ctx, owner.actor, row, budget);
    for (const { id } of [...members, ...invited]) {
      await inviteGuardian(ctx, owner.actor, row.id, id);
    }
    for (const { actor } of members) {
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
    visitor: clientOf(app, null, null),
    wait: (seconds) => (time += seconds * 1000),
    signedIn,
    user,
    company,
    member,
    program,
  };
}
