import { startChecklists } from "../../src/modules/checklists/start-checklists";
import { ok } from "./client";

export const CHECKLIST = "/bugbounty/:role/program/checklist";
export const TEMPLATE = "/reference/internal/checklist";

export async function checklistsOf(client, { _id }) {
  const { checklist } = await ok(client.get(`${CHECKLIST}/list/${_id}`));
  return checklist.map((row) => ({
    ...row,
    path: `${CHECKLIST}/detail/${_id}?asset=${row.asset_id}`,
  }));
}

export const itemsOf = async (client, { path }, headers?) =>
  (await ok(client.get(path, headers))).checklist.items;

export const tryMark = (client, { _id }, items, status) =>
  client.post(`${CHECKLIST}/mark/${_id}`, { items, status });

export const tryNote = (client, { _id }, item, note, previous_note?) =>
  client.post(`${CHECKLIST}/note/${_id}`, { item, note, previous_note });

export const tryReplace = (admin, { _id }, template, discard?) =>
  admin.post(`${CHECKLIST}/replace/${_id}`, {
    template: template._id,
    discard,
  });

/** Each test is `"id name"`. */
export const contentOf = (name, tests) => ({
  name: { en: name },
  groups: [
    {
      name: { en: "All" },
      items: tests
        .map((test) => test.split(" "))
        .map(([default_id, en]) => ({ default_id, name: { en } })),
    },
  ],
});

export const addTemplate = async (admin, name, tests) =>
  (await ok(admin.post(`${TEMPLATE}/create`, contentOf(name, tests))))
    .checklist;

/** An open cpp with two guardians on its team, and its first target's checklist. */
export async function pentestIn(world, options = {}) {
  const company = await world.company();
  const ayu = await world.user("guardian", { fullName: "Ayu" });
  const budi = await world.user("guardian", { fullName: "Budi" });
  const program = await world.program(company, {
    type: "cpp",
    isPrivate: true,
    members: [ayu, budi],
    ...options,
  });
  await startChecklists(world.ctx, program._id);
  const [checklist] = await checklistsOf(company, program);
  return { company, ayu, budi, program, checklist };
}
