import { grantOf } from "@ronda/domain";
import { Readable } from "node:stream";
import {
  acceptInvitation,
  auditOf,
  colleagueOf,
  inviteTo,
  isSignedIn,
  linkOf,
  meOf,
  newAddress,
  roleNamed,
  signIn,
  subjectsTo,
  tokenMailedTo,
} from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  castOf,
  comment,
  findingAt,
  read,
  REPORT,
  tryMove,
} from "./support/findings";
import { connectAs, nextEvent } from "./support/sockets";
import { createWorld } from "./support/world";

const world = await createWorld();
const url = await world.app.listen({ host: "127.0.0.1", port: 0 });

const saveRole = (client, name, names, id?) =>
  client.post(`/user/company/role/${id ? `update/${id}` : "create"}`, {
    name,
    permissions: names.map(grantOf),
  });
const newRole = async (...given) => (await ok(saveRole(...given))).role._id;
const moveTo = async (client, { id }, roleName) =>
  client.post(`/user/company/member/role/${id}`, {
    role: await roleNamed(client, roleName),
  });
const remove = (client, { id }) =>
  client.post(`/user/company/member/remove/${id}`);
const invitationsOf = async (client) =>
  (await ok(client.get("/user/:role/invitation/list"))).invitation;

describe("invitations", () => {
  test("one makes a verified member in its role, once", async () => {
    const [owner, email] = [await world.company("PT Undang"), newAddress()];
    await ok(inviteTo(owner, "Viewer", ` ${email.toUpperCase()}`));
    expect(await refusalOf(inviteTo(owner, "Manager", email))).toBe(
      "409 taken",
    );
    const token = await tokenMailedTo(world, email);
    expect((await linkOf(world, token)).invitation).toEqual({
      company_name: "PT Undang",
      role_name: "Viewer",
      invited_by: "An owner",
    });

    const { me } = await world.holderOf(acceptInvitation(world, token));
    expect(me).toMatchObject({
      email,
      role: "company",
      hold: null,
      company: { _id: owner.companyId },
    });
    expect(await refusalOf(acceptInvitation(world, token))).toBe(
      "409 link_used",
    );
    expect(await refusalOf(inviteTo(owner, "Manager", email))).toBe(
      "409 taken",
    );
    expect(await invitationsOf(owner)).toEqual([]);
  });

  test("one lasts a week, can be renewed, and dies when withdrawn", async () => {
    const [{ id }, email] = [await world.company(), newAddress()];
    await ok(inviteTo(await world.signedIn(id), "Viewer", email));
    const token = await tokenMailedTo(world, email);
    world.wait(7 * 86_400);
    const owner = await world.signedIn(id);
    expect(await refusalOf(acceptInvitation(world, token))).toBe(
      "409 link_expired",
    );
    const [{ _id, is_expired }] = await invitationsOf(owner);
    expect(is_expired).toBe(true);

    await ok(world.visitor.post("/user/auth/link/renew", { token }));
    const renewed = await tokenMailedTo(world, email);
    expect((await linkOf(world, renewed)).state).toBe("valid");
    const withdraw = (client) =>
      client.post(`/user/:role/invitation/withdraw/${_id}`);
    for (const stranger of [await world.company(), await world.user("admin")])
      expect((await withdraw(stranger)).status).toBe(404);
    await ok(withdraw(owner));
    expect(await refusalOf(acceptInvitation(world, renewed))).toBe(
      "404 not_found",
    );
    expect(
      (await world.visitor.post("/user/auth/link/renew", { token })).status,
    ).toBe(404);
  });

  test("a company that mails one address too often is told, and stops nobody else", async () => {
    const [owner, email] = [await world.company(), newAddress()];
    await ok(inviteTo(owner, "Viewer", email));
    const [{ _id }] = await invitationsOf(owner);
    const resend = () => owner.post(`/user/company/invitation/resend/${_id}`);
    for (let count = 1; count < 5; count++) await ok(resend());
    expect((await resend()).status).toBe(429);
    await ok(inviteTo(await world.company(), "Viewer", email));
    expect(await world.mailTo(email)).toHaveLength(6);
  });

  test("only the invitee learns that their address has an account", async () => {
    const [owner, guardian] = [
      await world.company(),
      await world.user("guardian"),
    ];
    await ok(inviteTo(owner, "Viewer", guardian.email));
    expect(await invitationsOf(owner)).toMatchObject([
      { email: guardian.email, is_expired: false },
    ]);
    expect(
      await refusalOf(
        acceptInvitation(world, await tokenMailedTo(world, guardian.email)),
      ),
    ).toBe("409 link_taken");
    expect((await meOf(guardian)).role).toBe("guardian");
  });

  test.each([
    ["removed", remove],
    ["demoted", (owner, other) => moveTo(owner, other, "Manager")],
  ])("one dies when its inviter is %s", async (_, oust) => {
    const [owner, email] = [await world.company(), newAddress()];
    const leaver = await colleagueOf(world, owner, "Owner");
    await ok(inviteTo(leaver, "Owner", email));
    const token = await tokenMailedTo(world, email);
    await ok(oust(owner, leaver));
    expect((await acceptInvitation(world, token)).status).toBe(404);
  });
});

describe("roles", () => {
  test("a viewer reads, a manager also decides, and only an owner runs the team", async () => {
    const cast = await castOf(world);
    const [viewer, manager] = [
      await colleagueOf(world, cast.company, "Viewer"),
      await colleagueOf(world, cast.company, "Manager"),
    ];
    const finding = await findingAt("validate", cast);
    expect((await read(viewer, finding)).allowed_actions).toEqual([]);
    expect((await tryMove(viewer, finding, "validate-success")).status).toBe(
      403,
    );
    expect((await comment(viewer, finding, "Hello")).status).toBe(403);
    const waitingOn = async (client) =>
      (await ok(client.get(`${REPORT}/list?q=waiting=true`))).count;
    expect([await waitingOn(viewer), await waitingOn(manager)]).toEqual([0, 1]);
    await ok(tryMove(manager, finding, "validate-success"));
    for (const client of [viewer, manager]) {
      expect((await inviteTo(client, "Viewer", newAddress())).status).toBe(403);
      expect((await saveRole(client, "Mine", ["team:read"])).status).toBe(403);
    }
  });

  test("an edit to a role applies to its holders' next request", async () => {
    const cast = await castOf(world);
    const id = await newRole(cast.company, "Engineer", ["finding:read"]);
    const engineer = await colleagueOf(world, cast.company, "Engineer");
    const finding = await findingAt("validate", cast);
    expect((await comment(engineer, finding, "Hello")).status).toBe(403);
    await ok(saveRole(cast.company, "Engineer", ["finding:*"], id));
    await ok(comment(engineer, finding, "Hello"));
    expect((await engineer.get("/wallet/company/budget/summary")).status).toBe(
      403,
    );
  });

  test("nobody grants, or takes away, more than they hold", async () => {
    const owner = await world.company();
    const id = await newRole(owner, "People", [
      "sysconfig:*",
      "team:read",
      "program:read",
      "finding:read",
    ]);
    const people = await colleagueOf(world, owner, "People");
    const manager = await colleagueOf(world, owner, "Manager");
    const refused = [
      () => saveRole(people, "People", ["sysconfig:*", "finding:accept"], id),
      () => saveRole(people, "Wide", ["finding:*"]),
      () => inviteTo(people, "Manager", newAddress()),
      () => moveTo(people, people, "Owner"),
      () => moveTo(people, manager, "Viewer"),
      () => remove(people, manager),
    ];
    for (const attempt of refused)
      expect(await refusalOf(attempt())).toBe("403 forbidden");
    await ok(inviteTo(people, "Viewer", newAddress()));
  });

  test("no wildcard grants ownership, which is checked in exact mode", async () => {
    const owner = await world.company();
    await colleagueOf(world, owner, "Owner");
    await newRole(owner, "Deputy", ["*:*", "sysconfig:*"]);
    const deputy = await colleagueOf(world, owner, "Deputy");
    await ok(inviteTo(deputy, "Manager", newAddress()));
    expect((await inviteTo(deputy, "Owner", newAddress())).status).toBe(403);
    expect((await remove(deputy, owner)).status).toBe(403);
    expect(
      (await saveRole(deputy, "Heir", ["sysconfig:ownership"])).status,
    ).toBe(403);
  });

  test("a role has its own name and known permissions; a built-in or held one stays", async () => {
    const owner = await world.company();
    const id = await newRole(owner, "Audit", ["audit:read"]);
    for (const name of ["audit", "Pemilik"])
      expect(await refusalOf(saveRole(owner, name, ["team:read"]))).toBe(
        "409 taken",
      );
    for (const name of ["finding:destroy", "*:read"])
      expect(await invalidIn(saveRole(owner, "Odd", [name]))).toEqual([
        "permissions.0",
      ]);
    expect(
      (
        await saveRole(
          owner,
          "Viewer",
          ["*:*"],
          await roleNamed(owner, "Viewer"),
        )
      ).status,
    ).toBe(403);

    const drop = () => owner.post(`/user/company/role/delete/${id}`);
    const holder = await colleagueOf(world, owner, "Audit");
    expect(await refusalOf(drop())).toBe("409 role_in_use");
    await ok(remove(owner, holder));
    await ok(drop());
    expect((await auditOf(owner, "action=role.deleted"))[0].facts).toEqual([
      { label: "Former role", value: "Audit" },
    ]);
  });

  test("another company's members and roles are out of reach", async () => {
    const [owner, rival] = [await world.company(), await world.company()];
    const viewer = await colleagueOf(world, owner, "Viewer");
    const role = await roleNamed(rival, "Owner");
    expect((await remove(rival, viewer)).status).toBe(404);
    expect(
      (await owner.post(`/user/company/member/role/${viewer.id}`, { role }))
        .status,
    ).toBe(404);
    expect(
      (
        await owner.post("/user/company/member/invite", {
          email: newAddress(),
          role,
        })
      ).status,
    ).toBe(404);
  });
});

describe("leaving", () => {
  test("a removed member loses requests, socket and waiting mail at once, and keeps their name", async () => {
    const cast = await castOf(world);
    const member = await colleagueOf(world, cast.company, "Manager");
    const finding = await findingAt("validate", cast);
    await ok(comment(member, finding, "Looks right"));
    const closed = nextEvent(await connectAs(url, member), "disconnect");

    await ok(remove(cast.company, member));
    await closed;
    expect(await isSignedIn(member)).toBe(false);
    expect(await refusalOf(signIn(world, member))).toBe(
      "401 wrong_credentials",
    );
    expect((await subjectsTo(world, member.email)).slice(1)).toEqual([
      "You were removed from your team on Ronda",
    ]);
    expect(
      (await read(cast.company, finding)).thread.at(-1).author.full_name,
    ).toBe("A colleague");
    expect(
      (await ok(cast.company.get("/user/company/member/list"))).count,
    ).toBe(1);
    await ok(inviteTo(cast.company, "Viewer", member.email));
  });

  test("a request whose body is held back does not outlast its sender's access", async () => {
    const cast = await castOf(world);
    const member = await colleagueOf(world, cast.company, "Manager");
    const finding = await findingAt("validate", cast);
    // The server reads a body only once it has admitted the caller.
    const body = new Readable({ read: () => body.emit("wanted") });
    const isAdmitted = nextEvent(body, "wanted");
    const answer = member.post(`${REPORT}/status/${finding._id}`, body, {
      "content-type": "application/json",
    });
    await isAdmitted;

    await ok(remove(cast.company, member));
    world.wait(2);
    body.push(JSON.stringify({ status: "validate-success" }));
    body.push(null);
    expect((await answer).status).toBe(401);
  });

  test("the last owner stays", async () => {
    const owner = await world.company();
    const heir = await colleagueOf(world, owner, "Manager");
    const { member } = await ok(
      owner.get("/user/company/member/list?sort=created_at"),
    );
    expect(member.map(({ allowed_actions }) => allowed_actions)).toEqual([
      [],
      ["change_role", "remove"],
    ]);
    expect(await refusalOf(remove(owner, owner))).toBe("409 last_leader");
    expect(await refusalOf(moveTo(owner, owner, "Viewer"))).toBe(
      "409 last_leader",
    );
    await ok(moveTo(owner, heir, "Owner"));
    await ok(remove(owner, owner));
    expect(await refusalOf(remove(heir, heir))).toBe("409 last_leader");
  });
});
