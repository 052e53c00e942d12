import {
  acceptInvitation,
  colleagueOf,
  isSignedIn,
  meOf,
  newAddress,
  signIn,
  submitKyc,
  subjectsTo,
  tokenMailedTo,
} from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  castOf,
  findingAt,
  findingFor,
  read,
  REPORT,
} from "./support/findings";
import { connectAs, nextEvent } from "./support/sockets";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();
const url = await world.app.listen({ host: "127.0.0.1", port: 0 });
const superadmin = await world.user("superadmin");
const admin = await world.user("admin");
const finance = await world.user("finance");

const act = (client, path, { id }, body = { reason: "Spam" }) =>
  client.post(`/user/internal/${path}/${id}`, body);

describe("suspension", () => {
  test("shuts a guardian out at once, until they are reinstated", async () => {
    const guardian = await world.user("guardian");
    const closed = nextEvent(await connectAs(url, guardian), "disconnect");
    await ok(act(admin, "account/suspend", guardian));
    await closed;
    expect(await isSignedIn(guardian)).toBe(false);
    expect(await refusalOf(signIn(world, guardian))).toBe("403 suspended");
    expect(
      await refusalOf(signIn(world, guardian, { password: "wrong" })),
    ).toBe("401 wrong_credentials");
    expect(await refusalOf(act(admin, "account/suspend", guardian))).toBe(
      "409 stale",
    );

    await ok(act(admin, "account/reinstate", guardian));
    expect(await isSignedIn(guardian)).toBe(false);
    await ok(signIn(world, guardian));
    expect(await subjectsTo(world, guardian.email)).toEqual([
      "Your access to Ronda is suspended",
      "Your access to Ronda is restored",
    ]);
  });

  test("of a company shuts out its members and hides its programs, but not guardians' findings", async () => {
    const cast = await castOf(world);
    const { company, guardian, program } = cast;
    const viewer = await colleagueOf(world, company, "Viewer");
    const finding = await findingAt("validate", cast);
    const report = () => guardian.post(`${REPORT}/create`, findingFor(program));
    const closed = nextEvent(await connectAs(url, viewer), "disconnect");

    await ok(act(admin, "company/suspend", { id: company.companyId }));
    await closed;
    expect([await isSignedIn(company), await isSignedIn(viewer)]).toEqual([
      false,
      false,
    ]);
    expect(await refusalOf(signIn(world, viewer))).toBe("403 suspended");
    expect((await report()).status).toBe(404);
    await read(guardian, finding);
    const { rows } = await ok(admin.get("/companies/impersonate?sort=id"));
    expect(rows.map(({ _id }) => _id)).not.toContain(company.companyId);

    await ok(act(admin, "company/reinstate", { id: company.companyId }));
    await ok(signIn(world, viewer));
    await ok(report());
  });
});

describe("staff", () => {
  test("join by invitation, in a role that the inviter may give", async () => {
    const email = newAddress();
    const invite = (role) =>
      admin.post("/user/internal/admin/invite", { email, role });
    expect((await invite("superadmin")).status).toBe(403);
    await ok(invite("finance"));
    const { me } = await world.holderOf(
      acceptInvitation(world, await tokenMailedTo(world, email)),
    );
    expect(me).toMatchObject({ role: "finance", company: null });
    expect(
      (await ok(admin.get("/user/internal/admin/list"))).assignable_roles,
    ).toEqual(["admin", "finance"]);
  });

  test("an admin cannot touch a superadmin, promote anyone to one, or make staff of a customer", async () => {
    for (const path of ["account/suspend", "admin/remove"])
      expect((await act(admin, path, superadmin)).status).toBe(403);
    expect(
      (await act(admin, "admin/role", admin, { role: "superadmin" })).status,
    ).toBe(403);
    expect((await act(admin, "account/suspend", admin)).status).toBe(403);
    for (const customer of [
      await world.user("guardian"),
      await world.company(),
    ]) {
      expect(
        (await act(admin, "admin/role", customer, { role: "admin" })).status,
      ).toBe(404);
      expect((await act(admin, "admin/remove", customer)).status).toBe(404);
    }
  });

  test("the last superadmin who can sign in stays", async () => {
    const other = await world.user("superadmin");
    await ok(act(superadmin, "account/suspend", other));
    expect(await refusalOf(act(superadmin, "admin/remove", superadmin))).toBe(
      "409 last_leader",
    );
    expect(
      await refusalOf(
        act(superadmin, "admin/role", superadmin, { role: "admin" }),
      ),
    ).toBe("409 last_leader");
    expect(
      await refusalOf(
        superadmin.post("/user/data/delete", { current_password: PASSWORD }),
      ),
    ).toBe("409 cannot_delete");
    await ok(act(superadmin, "admin/remove", other));
  });
});

test("a company's badge and features reach its members and its programs", async () => {
  const { company, guardian, program } = await castOf(world);
  const id = company.companyId;
  await ok(
    company.put(`/companies/${id}`, {
      pic_phone: "+62 812 3456 7890",
      pic_email: "PIC@toko.test",
      features: { scan: true },
      company_rating: { badge_level: "diamond" },
    }),
  );
  expect(
    (await ok(finance.get(`/user/internal/company/detail/${id}`))).usercompany,
  ).toMatchObject({
    pic_phone: "+6281234567890",
    pic_email: "pic@toko.test",
    features: { scan: false },
    company_rating: { badge_level: null },
    member_count: 1,
    program_count: 1,
    allowed_actions: [],
  });

  await ok(
    act(
      admin,
      "company/update",
      { id },
      { features: { scan: true }, company_rating: { badge_level: "gold" } },
    ),
  );
  expect((await meOf(company)).stateCompany.app.data).toEqual({
    scan: true,
    incident_response: false,
  });
  expect(
    (
      await ok(
        guardian.get(`/bugbounty/guardian/program/detail/${program._id}`),
      )
    ).bugbountyprogram.company_badge,
  ).toBe("gold");
  expect(
    (await ok(admin.get("/user/internal/company/list?q=badge_level=gold")))
      .count,
  ).toBe(1);
});

test("a guardian's detail has their figures, and for finance no papers", async () => {
  const cast = await castOf(world);
  for (const status of ["draft", "submit", "patch"])
    await findingAt(status, cast);
  await submitKyc(cast.guardian);
  const detailFor = async (client) =>
    (await ok(client.get(`/user/internal/guardian/detail/${cast.guardian.id}`)))
      .userguardian;
  const figures = {
    total_report: 2,
    total_report_accepted: 1,
    total_balance: 1_875_000,
    points: 18.75,
    rank: "Pemula",
    kyc_status: "pending",
  };
  expect(await detailFor(admin)).toMatchObject({
    ...figures,
    kyc: [{ status: "pending" }],
  });
  expect(await detailFor(finance)).toMatchObject({
    ...figures,
    kyc: [],
    profile: null,
    allowed_actions: [],
  });
});

test("the rank table is replaced whole, and guardians' ranks follow", async () => {
  const cast = await castOf(world);
  await findingAt("patch", cast);
  await findingAt("patch", cast);
  const replace = (...ranks) =>
    admin.post("/reference/internal/rank/update", {
      rank: ranks.map(([name, min_point]) => ({ name, min_point })),
    });
  expect(await invalidIn(replace(["A", 0], ["a", 5]))).toEqual(["rank.1.name"]);
  expect(await invalidIn(replace(["A", 0], ["B", 0]))).toEqual([
    "rank.1.min_point",
  ]);
  expect(await invalidIn(replace(["A", 5]))).toEqual(["rank.0.min_point"]);

  const { rank } = await ok(replace(["Tinggi", 37], ["Dasar", 0]));
  expect(rank).toMatchObject([
    { name: "Dasar" },
    { name: "Tinggi", guardian_count: 1 },
  ]);
  expect(
    (await ok(cast.guardian.get("/user/guardian/rank/detail"))).rank.name,
  ).toBe("Tinggi");
});

test("the configuration's public part is behind GET /config, and ticks off the checklist", async () => {
  const doneSteps = async () =>
    (await ok(superadmin.get("/reference/internal/setup/detail"))).step
      .filter(({ is_done }) => is_done)
      .map(({ name }) => name);
  expect(await doneSteps()).not.toContain("support_email");
  await ok(
    admin.post("/reference/internal/setting/update", {
      support_email: " Help@Ronda.test",
      referral_points: 1.15,
    }),
  );
  expect(await ok(world.visitor.get("/config"))).toEqual({
    max_evidence_bytes: 104_857_600,
    portal_urls: null,
    google_client_id: null,
    support_email: "help@ronda.test",
    is_company_sign_up_open: true,
    is_guardian_sign_up_open: true,
    referral_points: 1.15,
    site: { name: "Ronda", logo_url: null, offices: [], links: {} },
    demo: null,
  });
  expect(await doneSteps()).toEqual(
    expect.arrayContaining(["mail", "support_email", "colleague"]),
  );
  expect(
    (await world.visitor.post("/user/auth/sign-in-by-google", { token: "x" }))
      .status,
  ).toBe(404);
});
