import { fieldsOf, ok } from "./support/client";
import {
  castOf,
  comment,
  findingAt,
  move,
  read,
  REPORT,
} from "./support/findings";
import { createWorld } from "./support/world";

const world = await createWorld();
const cast = await castOf(world);
const { guardian, company, admin } = cast;

test("comments and changes form one timeline, oldest first", async () => {
  const finding = await findingAt("review", cast);
  const added = await ok(comment(guardian, finding, "Still there."));
  await move(admin, finding, "validate");
  const { thread } = await read(company, finding);
  expect(thread.map((entry) => entry.action ?? entry.type)).toEqual([
    "submit",
    "start_review",
    "comment",
    "validate",
  ]);
  expect(thread[2]).toEqual(added);
});

test("an internal note changes nothing that a guardian gets", async () => {
  const finding = await findingAt("validate", cast);
  const everything = async () => [
    await read(guardian, finding),
    await ok(guardian.get(`${REPORT}/list`)),
    await ok(guardian.get("/user/notification")),
  ];
  const before = await everything();
  await ok(comment(admin, finding, "Between us", { internal: true }));
  expect(await everything()).toEqual(before);
  expect((await read(company, finding)).thread.at(-1)).toMatchObject({
    internal: true,
  });
});

test("a guardian can write neither a note nor a request for information", async () => {
  const finding = await findingAt("submit", cast);
  expect(
    (await comment(guardian, finding, "x", { internal: true })).status,
  ).toBe(403);
  expect(
    (await comment(guardian, finding, "x", { needs_info: true })).status,
  ).toBe(403);
});

test("a comment must say something, and a note cannot ask the reporter", async () => {
  const finding = await findingAt("submit", cast);
  expect(fieldsOf(await comment(admin, finding, " \n"))).toEqual(["content"]);
  expect(
    fieldsOf(
      await comment(admin, finding, "x", { internal: true, needs_info: true }),
    ),
  ).toEqual(["needs_info"]);
});

test("asking for information makes it the reporter's turn until they answer", async () => {
  const finding = await findingAt("review", cast);
  const isWaitingOn = async (client) =>
    (
      await ok(
        client.get(`${REPORT}/list?q=waiting=true&search=${finding.reference}`),
      )
    ).count === 1;

  await ok(comment(admin, finding, "Which account?", { needs_info: true }));
  await ok(comment(admin, finding, "Take your time."));
  expect(await read(guardian, finding)).toMatchObject({
    status: "review",
    needs_info: true,
    waiting_on: "reporter",
  });
  expect([await isWaitingOn(guardian), await isWaitingOn(admin)]).toEqual([
    true,
    false,
  ]);

  await ok(comment(guardian, finding, "A new one."));
  expect([await isWaitingOn(guardian), await isWaitingOn(admin)]).toEqual([
    false,
    true,
  ]);
});

test("nobody can write a thread too large to read, or use up another's room", async () => {
  const finding = await findingAt("submit", cast);
  const long = "x".repeat(4_000_000);
  const answers = [];
  for (const client of [guardian, guardian, guardian, admin])
    answers.push((await comment(client, finding, long)).status);
  expect(answers).toEqual([200, 200, 413, 200]);
  await ok(comment(guardian, finding, "A short one still fits."));
});
