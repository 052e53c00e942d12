import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { scanDetail } from "./scans.queries";

export const scanRoutes = [
  route(contract.scanDetail, async (ctx, { actor, params }) => ({
    scan: await scanDetail(ctx, actor, params.id),
  })),
];
