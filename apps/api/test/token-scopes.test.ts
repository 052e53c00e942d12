import * as contract from "@ronda/contract";
import { isReadScope, TRANSITIONS, TOKEN_SCOPE_NAMES } from "@ronda/domain";
import { addressesOf } from "../src/platform/http/addresses";
import { tokenOf, tokensOf } from "./support/api-tokens";
import { ok, refusalOf } from "./support/client";
import { engagementOf, tryAssign } from "./support/engagements";
import { companyWith } from "./support/features";
import { castOf, findingAt, move, read, tryMove } from "./support/findings";
import { requestTo } from "./support/requests";
import { createWorld } from "./support/world";

// Generated from the contract: a new endpoint is tried here with no edit.

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const owners = [
  await world.user("guardian"),
  await companyWith(world, "PT Toko", {
    hasScan: true,
    hasIncidentResponse: true,
  }),
  await world.user("superadmin"),
  await world.user("finance"),
];
const { paths } = (await world.visitor.get("/openapi.json")).body;

const calls = Object.values(contract)
  .filter((value) => value?.method && value.path && value.access !== "anyone")
  .flatMap((endpoint) =>
    addressesOf(endpoint).map((address) => ({
      ...address,
      endpoint,
      name: `${endpoint.method} ${address.url}`,
    })),
  );

/** The calls of its owner's role that let a token with these scopes in. */
async function reachOf(owner, scopes) {
  const token = await tokenOf(world, owner, scopes);
  const reached = [];
  for (const { endpoint, url, roles, name } of calls) {
    if (!roles.includes(owner.role)) continue;
    const { status, body } = await token.send(
      ...requestTo(endpoint, url, crypto.randomUUID()),
    );
    expect([name, status < 500 && status !== 401]).toEqual([name, true]);
    const isIn = !["not_for_tokens", "missing_scope"].includes(body?.code);
    if (isIn) reached.push(name);

    const { security } =
      paths[url.replace(/:(\w+)/g, "{$1}")][endpoint.method.toLowerCase()];
    const isDocumented = security.some(({ apiToken }) =>
      apiToken?.every((scope) => scopes.includes(scope)),
    );
    expect([name, isIn]).toEqual([name, isDocumented]);
  }
  return reached;
}

const NEVER = [
  /^(?!GET).*\/(wallets?|user|companies|reference|mail|webhooks?)\//,
  /\/user\/(auth|security|token|data|internal\/(?!invitation))|\/token\//,
  /impersonate|\/kyc\/|\/reveal\/|\/batch\//,
  /\/bonus\/|accept-quote|\/engagement\/(complete|cancel|quote)\/|\/share/,
  /^(?!GET).*\/(credit|credential|settings|price|range|approve-range)\//,
  /\/source\/(create|replace-key)|\/incident\/access\//,
];

const POSTS_THAT_READ = [
  /\/file\/get-signed$/,
  /\/program\/report\/summary$/,
  /\/program\/generate-report\/:id$/,
  /\/incident\/\w+\/report\/export\/:id$/,
];

describe.each(owners)("a token of a $role", (owner) => {
  test("with every scope reaches no money, credential, team or setting", async () => {
    const reached = await reachOf(owner, (await tokensOf(owner)).scopes);
    expect(reached.length).toBeGreaterThan(10);
    expect(
      reached.filter((name) => NEVER.some((never) => never.test(name))),
    ).toEqual([]);
  });

  test("with every read scope reaches no write", async () => {
    const { scopes } = await tokensOf(owner);
    const reached = await reachOf(owner, scopes.filter(isReadScope));
    expect(reached.length).toBeGreaterThan(10);
    const reads = [/^GET /, ...POSTS_THAT_READ];
    expect(
      reached.filter((name) => !reads.some((one) => one.test(name))),
    ).toEqual([]);
  });
});

test("no scope allows a change of status that moves money", () => {
  const paying = Object.values(TRANSITIONS).filter((one) => one.movesMoney);
  expect(paying.length).toBeGreaterThan(0);
  for (const { permission } of paying)
    expect(TOKEN_SCOPE_NAMES).not.toContain(permission);
});

test("a token reaches only what its scopes name, and cannot accept a finding", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("validate", cast);
  const reader = await tokenOf(world, cast.company, ["finding:read"]);
  const { scopes } = await tokensOf(cast.company);
  const widest = await tokenOf(world, cast.company, scopes);

  expect((await read(reader, finding)).allowed_actions).toEqual([]);
  const programs = await reader.get("/bugbounty/company/program/list");
  expect(programs.body).toMatchObject({
    code: "missing_scope",
    message: "This call needs a token with program:read.",
  });
  expect(await refusalOf(widest.get("/user/auth/me"))).toBe(
    "403 not_for_tokens",
  );
  expect(await refusalOf(tryMove(widest, finding, "validate-success"))).toBe(
    "403 forbidden",
  );

  await move(cast.company, finding, "validate-success");
  expect(await refusalOf(tryMove(reader, finding, "patch"))).toBe(
    "403 missing_scope",
  );
  await ok(tryMove(widest, finding, "patch"));
});

test("a wallet names a finding by its reference, to a token that may not read findings", async () => {
  const cast = await castOf(world);
  const { title, reference } = await findingAt("patch", cast);
  async function titlesFor(scopes, search) {
    const token = await tokenOf(world, cast.guardian, scopes);
    const query = new URLSearchParams({ search });
    const { history } = await ok(
      token.get(`/wallet/guardian/history/list?${query}`),
    );
    return history.map(({ finding }) => finding.title);
  }
  expect(await titlesFor(["wallet:read", "finding:read"], title)).toEqual([
    title,
  ]);
  expect(await titlesFor(["wallet:read"], title)).toEqual([]);
  expect(await titlesFor(["wallet:read"], reference)).toEqual([reference]);
});

test("an engagement's fees take wallet:read", async () => {
  const { company, guardian, admin } = await castOf(world);
  const engagement = await world.program(company, {
    type: "cpp",
    isPrivate: true,
    members: [guardian],
    budget: 0,
  });
  await ok(tryAssign(admin, engagement, guardian, 5_000_000));
  const feesFor = async (owner, ...scopes) => {
    const token = await tokenOf(world, owner, ["program:read", ...scopes]);
    return (await engagementOf(token, engagement)).team.map(({ fee }) => fee);
  };
  for (const owner of [guardian, admin]) {
    expect(await feesFor(owner)).toEqual([null]);
    expect(await feesFor(owner, "wallet:read")).toEqual([5_000_000]);
  }
});
