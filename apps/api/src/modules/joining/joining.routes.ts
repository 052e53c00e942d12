import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { sessionOfRequest } from "../sessions/identify";
import { signingIn } from "../sessions/start-session";
import { confirmEmail, resendVerification } from "./confirm-email";
import { registerCompany, registerGuardian } from "./register";
import { signInByGoogle } from "./sign-in-by-google";

export const joiningRoutes = [
  route(contract.registerCompany, (ctx, call) =>
    signingIn(ctx, call, (visitor) => registerCompany(ctx, visitor, call.body)),
  ),

  route(contract.registerGuardian, (ctx, call) =>
    signingIn(ctx, call, (visitor) =>
      registerGuardian(ctx, visitor, call.body),
    ),
  ),

  route(contract.signInByGoogle, (ctx, call) =>
    signingIn(ctx, call, (visitor) => signInByGoogle(ctx, visitor, call.body)),
  ),

  route(contract.resendVerification, (ctx, { actor }) =>
    done(resendVerification(ctx, actor)),
  ),

  route(contract.confirmEmail, async (ctx, call) => {
    const signedInAs = (await sessionOfRequest(ctx, call.request))?.userId;
    return signingIn(ctx, call, (visitor) =>
      confirmEmail(ctx, { ...visitor, signedInAs }, call.body),
    );
  }),
];
