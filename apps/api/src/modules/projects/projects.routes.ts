import * as contract from "@ronda/contract";
import { companyIdOf } from "../../platform/actor";
import { done, route } from "../../platform/http/route";
import { changeProject } from "./change-project";
import { createProject } from "./create-project";
import { deleteProject } from "./delete-project";
import { openProgramProject } from "./open-program-project";
import {
  addProjectAssets,
  projectAssetList,
  removeProjectAssets,
} from "./project-assets";
import { projectById, projectList, trendOf } from "./projects.queries";

export const projectRoutes = [
  route(contract.listProjects, (ctx, { actor, query }) =>
    projectList(ctx, actor, query),
  ),

  route(contract.projectDetail, async (ctx, { actor, params }) => ({
    project: await projectById(ctx, actor, params.id),
  })),

  route(contract.projectTrend, async (ctx, { actor, params, query }) => ({
    trend: await trendOf(ctx, actor, params.id, Number(query.days)),
  })),

  route(contract.createProject, async (ctx, { actor, body }) => {
    const { id } = await createProject(ctx, actor, {
      companyId: companyIdOf(actor),
      name: body.name,
      description: body.description,
      dueDays: body.due_days,
    });
    return { project: await projectById(ctx, actor, id) };
  }),

  route(contract.openProgramProject, async (ctx, { actor, params }) => {
    const { id } = await openProgramProject(ctx, actor, params.id);
    return { project: await projectById(ctx, actor, id) };
  }),

  route(contract.updateProject, async (ctx, { actor, params, body }) => {
    await changeProject(ctx, actor, params.id, body);
    return { project: await projectById(ctx, actor, params.id) };
  }),

  route(contract.deleteProject, (ctx, { actor, params }) =>
    done(deleteProject(ctx, actor, params.id)),
  ),

  route(contract.listProjectAssets, (ctx, { actor, params, query }) =>
    projectAssetList(ctx, actor, params.id, query),
  ),

  route(contract.addProjectAssets, (ctx, { actor, params, body }) =>
    done(addProjectAssets(ctx, actor, params.id, body.assets)),
  ),

  route(contract.removeProjectAssets, (ctx, { actor, params, body }) =>
    done(removeProjectAssets(ctx, actor, params.id, body.assets)),
  ),
];
