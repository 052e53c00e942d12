import { castOf, findingAt, move, read } from "./support/findings";
import { PROGRAM } from "./support/programs";
import { createWorld } from "./support/world";

const world = await createWorld();
const bounty = await castOf(world);
const { company, guardian, admin } = bounty;
const program = await world.program(company, {
  type: "cpp",
  isPrivate: true,
  members: [guardian],
});
const pentest = { ...bounty, program };

const isOffered = async (client, finding) =>
  (await read(client, finding)).allowed_actions.includes("export");

const statusOf = async (client, { _id }) =>
  (await client.get(`${PROGRAM}/document/${program._id}?finding=${_id}`))
    .status;

test("the company and admins may export a finding of the report, even once rejected", async () => {
  const standing = await findingAt("validate", pentest);
  const rejected = await move(
    admin,
    await findingAt("validate", pentest),
    "reject",
    { reason: "spam" },
  );
  for (const finding of [standing, rejected]) {
    for (const client of [company, admin]) {
      expect(await isOffered(client, finding)).toBe(true);
      expect(await statusOf(client, finding)).toBe(200);
    }
    expect(await isOffered(guardian, finding)).toBe(false);
  }
});

test("a finding that the company has not been shown is not offered", async () => {
  const inReview = await findingAt("review", pentest);
  const withdrawn = await move(
    guardian,
    await findingAt("submit", pentest),
    "reject",
  );
  for (const finding of [inReview, withdrawn]) {
    expect(await isOffered(admin, finding)).toBe(false);
    expect(await statusOf(admin, finding)).toBe(404);
  }
});

test("a bounty's finding is not offered", async () => {
  expect(await isOffered(admin, await findingAt("validate", bounty))).toBe(
    false,
  );
});
