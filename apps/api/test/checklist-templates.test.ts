import { ChecklistTemplateInput } from "@ronda/contract";
import { ASSET_TYPES } from "@ronda/domain";
import {
  checklistDefaults,
  checklistTemplates,
} from "../src/modules/checklists/checklists.table";
import { installChecklists } from "../src/modules/checklists/install-checklists";
import { SHIPPED_CHECKLISTS } from "../src/modules/checklists/shipped";
import {
  addTemplate,
  checklistsOf,
  contentOf,
  itemsOf,
  pentestIn,
  TEMPLATE,
} from "./support/checklists";
import { invalidIn, ok, refusalOf } from "./support/client";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const admin = await world.user("admin");

const templates = async () =>
  (await ok(admin.get(`${TEMPLATE}/list`))).checklist;
const defaultFor = async (type) =>
  (await templates()).find(({ asset_types }) => asset_types.includes(type));
const makeDefault = ({ _id }, asset_type) =>
  ok(admin.post(`${TEMPLATE}/default/${_id}`, { asset_type }));
const tryUpdate = ({ _id }, content, revision = 0) =>
  admin.put(`${TEMPLATE}/update/${_id}`, { ...content, revision });
const tryDelete = ({ _id }) =>
  admin.send("DELETE", `${TEMPLATE}/delete/${_id}`);

test.each(SHIPPED_CHECKLISTS)(
  "$name.en is valid as it stands, in both languages",
  (shipped) => {
    expect(ChecklistTemplateInput.parse(shipped)).toEqual(shipped);
    for (const { name, objectives } of shipped.groups.flatMap(
      ({ items }) => items,
    )) {
      expect([name.en, name.id, objectives.en]).not.toContain("");
      expect(objectives.id.split(";")).toHaveLength(
        objectives.en.split(";").length,
      );
    }
  },
);

test("processes that start at once install once, and reach the published engagements", async () => {
  await ctx.db.delete(checklistDefaults);
  await ctx.db.delete(checklistTemplates);
  const company = await world.company();
  const earlier = await Promise.all(
    ["open", "close"].map((status) =>
      world.program(company, { type: "ppp", isPrivate: true, status }),
    ),
  );
  await Promise.all([installChecklists(ctx), installChecklists(ctx)]);

  const installed = await templates();
  expect(installed.map(({ item_count }) => item_count)).toEqual([
    20, 12, 24, 94,
  ]);
  expect(installed.flatMap(({ asset_types }) => asset_types).sort()).toEqual(
    ASSET_TYPES.toSorted(),
  );
  for (const program of earlier)
    expect(await checklistsOf(company, program)).toHaveLength(1);
});

test("a restart undoes neither an edit nor a deletion, and a default cannot be deleted", async () => {
  const [api, mobile] = [await defaultFor("api"), await defaultFor("ios")];
  expect(api.allowed_actions).toEqual(["edit"]);
  expect(await refusalOf(tryDelete(api))).toBe("409 is_default");
  await makeDefault(mobile, "api");
  await ok(tryDelete(api));
  await ok(tryUpdate(mobile, contentOf("Ours", ["1 Only"])));

  const before = await templates();
  await installChecklists(ctx);
  expect(await templates()).toEqual(before);
  expect(before).toHaveLength(3);
});

test("an engagement keeps its copy, whatever becomes of the checklist", async () => {
  const web = await defaultFor("web");
  const own = await addTemplate(admin, "Own", ["1 First"]);
  await makeDefault(own, "web");
  const early = await pentestIn(world);
  await ok(tryUpdate(own, contentOf("Own", ["1 Changed"])));
  const late = await pentestIn(world);
  await makeDefault(web, "web");
  await ok(tryDelete(own));

  expect(await itemsOf(admin, early.checklist)).toMatchObject([
    { name: "First" },
  ]);
  expect(
    await itemsOf(admin, late.checklist, { "accept-language": "id" }),
  ).toMatchObject([{ name: "Changed" }]);
});

test("an edit of what has since changed is refused", async () => {
  const own = await addTemplate(admin, "Own", ["1 First"]);
  await ok(tryUpdate(own, contentOf("Mine", ["1 First"])));
  expect(
    await refusalOf(tryUpdate(own, contentOf("Theirs", ["1 First"]))),
  ).toBe("409 stale");
});

test.each([
  ["no name", contentOf(" ", ["1 First"]), "name.en"],
  ["no items", contentOf("Own", []), "groups"],
  ["a nameless item", contentOf("Own", ["1"]), "groups.0.items.0.name.en"],
  ["501 items", contentOf("Own", Array(501).fill("1 A")), "groups.0.items"],
])("a checklist with %s is refused", async (_, content, field) => {
  expect(await invalidIn(admin.post(`${TEMPLATE}/create`, content))).toContain(
    field,
  );
});

test("an export holds both languages, and no formula", async () => {
  const item = {
    name: { en: "=1+1", id: "Satu" },
    objectives: { id: "- Baca\n\n- Tulis;" },
    weakness: "cwe-79",
  };
  const { checklist } = await ok(
    admin.post(`${TEMPLATE}/create`, {
      name: { id: "Milik kami" },
      groups: [{ name: { en: "All" }, items: [item] }],
    }),
  );
  const { bytes } = await admin.get(`${TEMPLATE}/export/${checklist._id}`);
  expect(bytes.toString().split("\r\n")[1]).toBe(
    `"All","","'=1+1","Baca; Tulis","CWE-79","","Satu",""`,
  );
});
