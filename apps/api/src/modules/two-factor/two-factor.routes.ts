import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { disableTwoFactor, renewRecoveryCodes } from "./change-two-factor";
import { beginTwoFactor, enableTwoFactor } from "./enrol";

export const twoFactorRoutes = [
  route(contract.beginTwoFactor, (ctx, { actor, body }) =>
    beginTwoFactor(ctx, actor, body.current_password),
  ),

  route(contract.enableTwoFactor, (ctx, { actor, body }) =>
    enableTwoFactor(ctx, actor, body.code),
  ),

  route(contract.disableTwoFactor, (ctx, { actor, body }) =>
    done(disableTwoFactor(ctx, actor, body)),
  ),

  route(contract.renewRecoveryCodes, (ctx, { actor, body }) =>
    renewRecoveryCodes(ctx, actor, body),
  ),
];
