import { startChecklists } from "../../src/modules/checklists/start-checklists";
import { addTemplate, checklistsOf, tryNote } from "./checklists";
import { ok } from "./client";

export async function plantChecklistSecrets(world, people, plant, pentests) {
  const { guardian, admin } = people;
  const admins = ["admin", "superadmin"];

  await startChecklists(world.ctx, pentests.open._id);
  const [checklist] = await checklistsOf(guardian, pentests.open);
  await ok(tryNote(guardian, checklist, 1, "MARK-checklist-note"));
  plant("MARK-checklist-note", checklist._id, [
    "guardian",
    "company",
    "viewer",
    ...admins,
  ]);

  const { _id } = await addTemplate(admin, "MARK-own-checklist", [
    "1 MARK-own-item",
  ]);
  plant("MARK-own-checklist", null, ["finance", ...admins]);
  plant("MARK-own-item", _id, admins);
}
