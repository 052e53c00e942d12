import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { changeProgramStatus } from "./change-program-status";
import { draftProgram } from "./create-program";
import { deleteProgram } from "./delete-program";
import { editProgram } from "./edit-program";
import { setFollowing } from "./following";
import { programInFull, programList } from "./programs.queries";
import { versionInFull, versionList } from "./versions.queries";

export const programRoutes = [
  ...[contract.listPrograms, contract.listPublicPrograms].map((endpoint) =>
    route(endpoint, (ctx, { actor, query }) => programList(ctx, actor, query)),
  ),

  route(contract.programDetail, (ctx, { actor, params, query }) =>
    programInFull(ctx, actor, params.id, {
      withChecklists: /\bchecklists\b/.test(String(query.populate)),
    }),
  ),

  route(contract.publicProgramDetail, (ctx, { actor, params }) =>
    programInFull(ctx, actor, params.id),
  ),

  route(contract.createProgram, async (ctx, { actor, body }) =>
    programInFull(ctx, actor, await draftProgram(ctx, actor, body)),
  ),

  route(contract.updateProgram, async (ctx, { actor, params, body }) => {
    await editProgram(ctx, actor, params.id, body);
    return programInFull(ctx, actor, params.id);
  }),

  route(contract.deleteProgram, (ctx, { actor, params }) =>
    done(deleteProgram(ctx, actor, params.id)),
  ),

  route(contract.changeProgramStatus, async (ctx, { actor, params, body }) => {
    await changeProgramStatus(ctx, actor, params.id, body);
    return programInFull(ctx, actor, params.id);
  }),

  route(contract.followProgram, (ctx, { actor, params, body }) =>
    done(setFollowing(ctx, actor, params.id, body.is_following)),
  ),

  route(contract.listProgramVersions, (ctx, call) =>
    versionList(ctx, call.actor, call),
  ),

  route(contract.programVersionDetail, (ctx, { actor, params }) =>
    versionInFull(ctx, actor, params.id),
  ),
];
