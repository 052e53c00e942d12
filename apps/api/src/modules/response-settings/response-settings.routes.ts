import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { changeSettings } from "./change-settings";
import { settingsOf } from "./response-settings.queries";

export const responseSettingsRoutes = [
  route(contract.responseSettingsDetail, async (ctx, { actor }) => ({
    settings: await settingsOf(ctx, actor),
  })),

  route(contract.changeResponseSettings, async (ctx, { actor, body }) => {
    await changeSettings(ctx, actor, body);
    return { settings: await settingsOf(ctx, actor) };
  }),
];
