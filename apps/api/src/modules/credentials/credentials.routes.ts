import * as contract from "@ronda/contract";
import { languageOf } from "../../platform/http/language";
import { done, route } from "../../platform/http/route";
import { sessionOfRequest } from "../sessions/identify";
import { requestEmailChange } from "./change-email";
import { changePassword } from "./change-password";
import { securityOf } from "./credentials.queries";
import { requestReset, resetPassword } from "./reset-password";

export const credentialRoutes = [
  route(contract.forgotPassword, (ctx, { body, request }) =>
    done(requestReset(ctx, body.email, languageOf(request))),
  ),

  route(contract.resetPassword, async (ctx, { body, request }) => {
    const session = await sessionOfRequest(ctx, request);
    return done(resetPassword(ctx, body, session?.id));
  }),

  route(contract.changePassword, (ctx, { actor, body }) =>
    done(changePassword(ctx, actor, body)),
  ),

  route(contract.changeEmail, (ctx, { actor, body }) =>
    done(requestEmailChange(ctx, actor, body)),
  ),

  route(contract.securityStatus, (ctx, { actor }) => securityOf(ctx, actor)),
];
