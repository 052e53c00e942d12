import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { addComment } from "./add-comment";
import { deleteDraft, updateDraft } from "./change-draft";
import { changeStatus } from "./change-status";
import { createFinding } from "./create-finding";
import { findingCounts, summaryByAsset } from "./findings.counts";
import { findingInFull, findingList } from "./findings.queries";

export const findingRoutes = [
  route(contract.listFindings, (ctx, { actor, query }) =>
    findingList(ctx, actor, query),
  ),

  route(contract.countFindings, (ctx, { actor, query }) =>
    findingCounts(ctx, actor, query),
  ),

  route(contract.summariseFindings, async (ctx, { actor, body }) => ({
    summary: await summaryByAsset(ctx, actor, body.program),
  })),

  route(contract.findingDetail, (ctx, { actor, params }) =>
    findingInFull(ctx, actor, params.id),
  ),

  route(contract.createFinding, async (ctx, { actor, body }) =>
    findingInFull(ctx, actor, await createFinding(ctx, actor, body)),
  ),

  route(contract.updateDraft, async (ctx, { actor, params, body }) => {
    await updateDraft(ctx, actor, params.id, body);
    return findingInFull(ctx, actor, params.id);
  }),

  route(contract.deleteDraft, async (ctx, { actor, params }) => {
    await deleteDraft(ctx, actor, params.id);
    return {};
  }),

  route(contract.changeFindingStatus, async (ctx, call) => {
    const { actor, params, body, arrivedAt } = call;
    await changeStatus(ctx, actor, params.id, { ...body, arrivedAt });
    return findingInFull(ctx, actor, params.id);
  }),

  route(contract.commentOnFinding, (ctx, { actor, params, body }) =>
    addComment(ctx, actor, params.id, body),
  ),
];
