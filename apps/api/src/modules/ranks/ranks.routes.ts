import { rankDetail } from "@ronda/contract";
import { route } from "../../platform/http/route";
import { ownStanding } from "./ranks.queries";

export const rankRoutes = [
  route(rankDetail, (ctx, { actor }) => ownStanding(ctx, actor)),
];
