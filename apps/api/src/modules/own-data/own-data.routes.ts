import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { clearSessionCookies } from "../sessions/session-cookies";
import { deleteAccount } from "./delete-account";
import { deletionPreview } from "./deletion-preview";
import { exportData } from "./export-data";

export const ownDataRoutes = [
  route(contract.exportOwnData, async (ctx, { actor, body }) => ({
    export: await exportData(ctx, actor, body.current_password),
  })),

  route(contract.deletionPreview, (ctx, { actor }) =>
    deletionPreview(ctx, actor),
  ),

  route(contract.deleteAccount, async (ctx, { actor, body, reply }) => {
    await deleteAccount(ctx, actor, body.current_password);
    clearSessionCookies(reply);
    return {};
  }),
];
