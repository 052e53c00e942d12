import {
  acceptInvitation,
  listPrograms,
  programDetail,
  rejectInvitation,
} from "@ronda/contract";
import { route } from "../../platform/http/route";
import { answerInvitation } from "./answer-invitation";
import { programInFull, programList } from "./programs.queries";

export const programRoutes = [
  route(listPrograms, (ctx, { actor, query }) =>
    programList(ctx, actor, query),
  ),

  route(programDetail, async (ctx, { actor, params }) => ({
    bugbountyprogram: await programInFull(ctx, actor, params.id),
  })),

  route(acceptInvitation, async (ctx, { actor, params }) => {
    await answerInvitation(ctx, actor, params.id, "accepted");
    return {};
  }),

  route(rejectInvitation, async (ctx, { actor, params }) => {
    await answerInvitation(ctx, actor, params.id, "rejected");
    return {};
  }),
];
