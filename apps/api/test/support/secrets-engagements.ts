import { ok } from "./client";
import { complete, tryAssign, tryGrant, plan, quote } from "./engagements";

/** Three engagements of the company, each with the guardian on its team. */
export async function openPentests(world, { company, guardian, admin }) {
  const open = (type, name) =>
    world.program(company, {
      type,
      isPrivate: true,
      members: [guardian],
      budget: 0,
      terms: { name },
    });
  return {
    open: await open("cpp", "MARK-open-pentest"),
    profile: await open("profile", "MARK-profile-pentest"),
    completed: await complete(
      admin,
      await open("cpp", "MARK-completed-pentest"),
    ),
  };
}

export async function plantEngagementSecrets(
  world,
  { company, guardian, admin },
  plant,
  pentests,
) {
  const admins = ["admin", "superadmin"];
  const members = ["company", "viewer"];
  for (const { _id, name } of Object.values(pentests))
    plant(name, _id, ["guardian", "finance", ...members, ...admins]);

  await ok(tryAssign(admin, pentests.open, guardian, 7_654_321));
  plant("7654321", null, ["guardian", "finance", ...admins]);

  const quoted = await quote(
    admin,
    await plan(company, { name: "MARK-quoted-pentest" }),
    87_654_000,
    { note: "MARK-quote-note" },
  );
  plant("MARK-quote-note", null, ["company", ...admins]);
  plant(quoted.name, quoted._id, ["finance", ...members, ...admins]);
  plant("87654000", null, ["company", "finance", ...admins]);
  await ok(tryGrant(admin, company, 5, "MARK-credit-note"));
  plant("MARK-credit-note", null, ["company", "viewer", "finance", ...admins]);
}
