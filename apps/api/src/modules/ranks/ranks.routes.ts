import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { ownStanding, rankTable } from "./ranks.queries";
import { replaceRanks } from "./replace-ranks";

export const rankRoutes = [
  route(contract.rankDetail, (ctx, { actor }) => ownStanding(ctx, actor)),

  route(contract.listRanks, (ctx, { actor }) => rankTable(ctx, actor)),

  route(contract.replaceRanks, async (ctx, { actor, body }) => {
    await replaceRanks(ctx, actor, body.rank);
    return rankTable(ctx, actor);
  }),
];
