import { publicThreatMap } from "@ronda/contract";
import { route } from "../../platform/http/route";
import { publicMapReader } from "./public-map";

const readPublicMap = publicMapReader();

export const threatMapRoutes = [
  route(publicThreatMap, (ctx, { query }) => readPublicMap(ctx, query.days)),
];
