import { changeStatus } from "../src/modules/findings/change-status";
import { ok } from "./support/client";
import { castOf, comment, findingAt, move, VECTORS } from "./support/findings";
import { connectAs, nextEvent, openChannel } from "./support/sockets";
import { createWorld } from "./support/world";

const world = await createWorld();
const url = await world.app.listen({ host: "127.0.0.1", port: 0 });

const inbox = (client, headers?) =>
  ok(client.get("/user/notification?limit=100", headers));
const titles = async (client, { _id }) =>
  (await inbox(client)).usernotification
    .filter(({ reference }) => reference === _id)
    .map(({ title }) => title)
    .reverse();

test("each party hears of the others' steps, and never of its own", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("resolve", cast);
  expect(await titles(cast.admin, finding)).toEqual(["New finding to triage"]);
  expect(await titles(cast.company, finding)).toEqual([
    "A finding awaits your decision",
    "Fix confirmed",
  ]);
  expect(await titles(cast.guardian, finding)).toEqual([
    "Status changed to On Review",
    "Status changed to Validating",
    "Accepted: Rp 1.875.000 and 18.75 points",
    "Status changed to Patching",
    "Ready for a retest",
  ]);
});

test("a company that triages hears of a submission instead of staff", async () => {
  const cast = await castOf(world, { triageBy: "company" });
  const billing = await world.member(cast.company, ["wallet:read"]);
  const finding = await findingAt("submit", cast);
  expect(await titles(cast.company, finding)).toEqual([
    "New finding to triage",
  ]);
  expect(await titles(cast.admin, finding)).toEqual([]);
  expect(await titles(billing, finding)).toEqual([]);
});

test("every admin hears when a reporter wants a withdrawn finding to go on", async () => {
  const cast = await castOf(world);
  const rejected = await findingAt("reject", cast);
  const withdrawn = await move(
    cast.guardian,
    await findingAt("submit", cast),
    "reject",
  );
  const newcomer = await world.user("superadmin");
  for (const finding of [rejected, withdrawn])
    await ok(comment(cast.guardian, finding, "Please look again."));
  expect(await titles(newcomer, withdrawn)).toEqual(["A guardian commented"]);
  expect(await titles(newcomer, rejected)).toEqual([]);
});

test("a notification is in the reader's language and links into their portal", async () => {
  const cast = await castOf(world, { budget: 1 });
  const finding = await findingAt("validate-success", cast);
  await move(cast.admin, finding, "validate-success", {
    cvss_string: VECTORS[5.3],
    reason: "Less",
  });
  const [correction, hold, reward] = (
    await inbox(cast.guardian, { "accept-language": "id" })
  ).usernotification;
  expect(correction.title).toBe("Imbalan dikoreksi: -Rp 550.000 dan -5,5 poin");
  expect(hold.link).toBe(`/dg/program/detail/${cast.program._id}`);
  expect(hold.attached).toBeNull();
  expect(reward).toMatchObject({
    id: reward._id,
    title: "Diterima: Rp 1.875.000 (menunggu dana) dan 18,75 poin",
    content: finding.title,
    reference_type: "bugbountyprogramreport",
    attached: cast.program._id,
    link: `/dg/submission/detail/${finding._id}`,
    read_at: null,
  });
  expect((await inbox(cast.company)).usernotification[0].link).toBe(
    `/dc/dashboard/findings/detail/${finding._id}`,
  );
});

test("reading one, then all, touches only one's own", async () => {
  const cast = await castOf(world);
  await findingAt("validate-success", cast);
  const [{ id }] = (await inbox(cast.guardian)).usernotification;
  const readOne = (client) =>
    client.post("/public/notifications/read", { notification_id: id });

  expect((await readOne(cast.company)).status).toBe(404);
  await ok(readOne(cast.guardian));
  expect(await inbox(cast.guardian)).toMatchObject({ count: 3, unread: 2 });
  await ok(cast.guardian.post("/public/notifications/read-all"));
  expect((await inbox(cast.guardian)).unread).toBe(0);
  expect((await inbox(cast.company)).unread).toBe(1);
});

describe("the user channel", () => {
  test("pushes the list when a command commits, and not what was rolled back", async () => {
    const cast = await castOf(world);
    const finding = await findingAt("submit", cast);
    const socket = await connectAs(url, cast.guardian, "id");
    const pushed = nextEvent(socket, "notification:list");

    const undone = world.ctx.db.transaction(async () => {
      await changeStatus(world.ctx, cast.admin.actor, finding._id, {
        status: "reject",
        reason: "spam",
      });
      throw new Error("undo");
    });
    await expect(undone).rejects.toThrow("undo");
    await move(cast.admin, finding, "review");
    expect(await pushed).toMatchObject({
      count: 1,
      notification: [{ title: "Status berubah menjadi Ditinjau" }],
    });

    socket.emit("notification:opened", (await pushed).notification[0].id);
    expect(await nextEvent(socket, "notification:list")).toMatchObject({
      count: 0,
      notification: [{ opened: true }],
    });
  });

  test.each(["subscribe", "notification:list"])(
    "%s with another's id gives one's own",
    async (event) => {
      const cast = await castOf(world);
      await findingAt("review", cast);
      const socket = await connectAs(url, await world.user("guardian"));
      socket
        .emit("notification:opened", { not: "an id" })
        .emit(event, cast.guardian.id);
      expect(await nextEvent(socket, "notification:list")).toEqual({
        count: 0,
        notification: [],
      });
    },
  );

  test.each([{}, { token: "forged" }, { token: { a: 1 } }])(
    "refuses %j",
    async (auth) => {
      expect(
        (await nextEvent(openChannel(url, auth), "connect_error")).message,
      ).toBe("not_signed_in");
    },
  );

  test("closes when its session ends", async () => {
    const guardian = await world.user("guardian");
    const closed = nextEvent(await connectAs(url, guardian), "disconnect");
    await ok(guardian.post("/user/auth/logout"));
    expect(await closed).toBe("io server disconnect");
  });
});
