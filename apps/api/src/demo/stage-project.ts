import { and, eq, inArray } from "drizzle-orm";
import { assets } from "../modules/assets/assets.table";
import { createProject } from "../modules/projects/create-project";
import { addProjectAssets } from "../modules/projects/project-assets";
import { companyIdOf } from "../platform/actor";
import { playImport } from "./play-scan";
import type { ScanFile } from "./scan-files/scan-file";
import type { Stage } from "./stage";

/** Its id is set once the project's first day is played. */
export interface ProjectHandle {
  id: string;
}

interface ProjectPlan {
  name: string;
  description: string;
  /** Their names in the inventory. */
  assets: string[];
}

export function stageProject(
  stage: Stage,
  daysAgo: number,
  { assets: names, ...fields }: ProjectPlan,
): ProjectHandle {
  const project = { id: "" };
  stage.at(daysAgo, async (ctx) => {
    const owner = stage.actor("company");
    const companyId = companyIdOf(owner);
    project.id = (await createProject(ctx, owner, { companyId, ...fields })).id;
    const chosen = await ctx.db
      .select({ id: assets.id })
      .from(assets)
      .where(and(eq(assets.companyId, companyId), inArray(assets.name, names)));
    await addProjectAssets(
      ctx,
      owner,
      project.id,
      chosen.map(({ id }) => id),
    );
  });
  return project;
}

/** One import on each of these days, of what the tool would have seen then. */
export function stageImports(
  stage: Stage,
  project: ProjectHandle,
  by: string,
  days: number[],
  fileAt: (daysAgo: number) => ScanFile,
): void {
  for (const daysAgo of days) {
    stage.at(daysAgo, (ctx) =>
      playImport(ctx, stage.actor(by), project.id, fileAt(daysAgo)),
    );
  }
}
