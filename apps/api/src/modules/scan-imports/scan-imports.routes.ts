import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { scanDetail } from "../scans/scans.queries";
import { applyImport } from "./apply-import";
import { receiveImport } from "./queue-import";

export const scanImportRoutes = [
  route(contract.importScan, async (ctx, { actor, params, request }) => {
    const id = await receiveImport(ctx, actor, params.id, request);
    return { scan: await scanDetail(ctx, actor, id) };
  }),

  route(contract.applyImport, async (ctx, { actor, params }) => {
    await applyImport(ctx, actor, params.id);
    return { scan: await scanDetail(ctx, actor, params.id) };
  }),
];
