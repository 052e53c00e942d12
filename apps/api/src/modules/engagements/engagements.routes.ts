import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { programInFull } from "../programs/programs.queries";
import { assignGuardian } from "./assign-guardian";
import { cancelEngagement } from "./cancel-engagement";
import { completeEngagement } from "./complete-engagement";
import { draftEngagement } from "./draft-engagement";
import { editEngagement } from "./edit-engagement";
import { engagementInFull } from "./engagements.queries";
import { acceptQuote, sendQuote } from "./quoting";

export const engagementRoutes = [
  route(contract.createEngagement, async (ctx, { actor, body }) =>
    programInFull(ctx, actor, await draftEngagement(ctx, actor, body)),
  ),

  route(contract.engagementDetail, (ctx, { actor, params }) =>
    engagementInFull(ctx, actor, params.id),
  ),

  route(contract.updateEngagement, async (ctx, { actor, params, body }) => {
    await editEngagement(ctx, actor, params.id, body);
    return programInFull(ctx, actor, params.id);
  }),

  route(contract.sendQuote, async (ctx, { actor, params, body }) => {
    await sendQuote(ctx, actor, params.id, body);
    return programInFull(ctx, actor, params.id);
  }),

  route(contract.acceptQuote, async (ctx, { actor, params, body }) => {
    await acceptQuote(ctx, actor, params.id, body);
    return programInFull(ctx, actor, params.id);
  }),

  route(contract.assignGuardian, async (ctx, { actor, params, body }) => {
    await assignGuardian(ctx, actor, params.id, body);
    return programInFull(ctx, actor, params.id);
  }),

  route(contract.completeEngagement, async (ctx, { actor, params, body }) => {
    await completeEngagement(ctx, actor, params.id, body.fees);
    return programInFull(ctx, actor, params.id);
  }),

  route(contract.cancelEngagement, async (ctx, { actor, params, body }) => {
    await cancelEngagement(ctx, actor, params.id, body.reason);
    return programInFull(ctx, actor, params.id);
  }),
];
