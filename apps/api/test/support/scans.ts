import { createProject } from "../../src/modules/projects/create-project";
import { runScan } from "../../src/modules/scans/run-scan";
import { scans } from "../../src/modules/scans/scans.table";
import { ok } from "./client";
import { companyWith } from "./features";

export const scanningCompany = (world, name = "PT Pindai") =>
  companyWith(world, name, { hasScan: true });

/** Its id. */
export async function newProject({ ctx }, { actor, companyId }, name = "Shop") {
  return (await createProject(ctx, actor, { companyId, name })).id;
}

export const scanOf = async (client, id) =>
  (await ok(client.get(`/scan/:role/scan/detail/${id}`))).scan;

export const result = (fields = {}) => ({
  type: "result",
  tool: "Nuclei",
  target: fields.host ?? "shop.test",
  host: "shop.test",
  rule: "weak-thing",
  title: "A weak thing",
  severity: "medium",
  ...fields,
});

export const coverage = (fields = {}) => ({
  type: "coverage",
  tool: "Nuclei",
  target: "shop.test",
  ...fields,
});

/** A finished scan that saw these, whatever file or engine they would come from. */
export async function observe(
  { ctx },
  client,
  projectId,
  observations,
  fields = {},
) {
  const [{ id }] = await ctx.db
    .insert(scans)
    .values({
      projectId,
      fileName: "results.json",
      starterId: client.id,
      createdAt: ctx.now(),
      ...fields,
    })
    .returning();
  await runScan(ctx, id, {
    minutes: () => 10,
    observe: async () => observations,
  });
  return scanOf(client, id);
}

/** Uploads a file, and gives its scan once the jobs have run. */
export async function importFile(world, client, projectId, bytes, fields = {}) {
  const path = `/scan/:role/project/import/${projectId}`;
  const { scan } = await ok(client.sendFile(path, bytes, "results", fields));
  expect(await world.runJobs()).toEqual([]);
  return scanOf(client, scan._id);
}
