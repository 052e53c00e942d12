import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import {
  lockProgram,
  requireAction,
  scopesOf,
} from "../programs/program-records";
import { createProject } from "./create-project";
import { linkAssets } from "./project-assets";
import { projects, type ProjectRow } from "./projects.table";

/** The project of a vulnerability assessment, made when it is first needed. */
export function openProgramProject(
  ctx: Context,
  actor: Actor,
  programId: string,
): Promise<ProjectRow> {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    requireAction(actor, program, "run_scans");
    const [existing] = await ctx.db
      .select()
      .from(projects)
      .where(eq(projects.programId, programId));
    if (existing) return existing;

    const { companyId, name, versionId } = program;
    const project = await createProject(ctx, actor, {
      companyId,
      programId,
      name,
    });
    const scopes = await scopesOf(ctx, [versionId]);
    const assetIds = scopes.map(({ assetId }) => assetId);
    await linkAssets(ctx, project, assetIds);
    return project;
  });
}
