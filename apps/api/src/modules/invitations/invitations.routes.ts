import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { signingIn } from "../sessions/start-session";
import { acceptInvitation } from "./accept-invitation";
import { invitationList } from "./invitations.queries";
import { resendInvitation, withdrawInvitation } from "./invite";

export const invitationRoutes = [
  route(contract.listInvitations, (ctx, { actor, query }) =>
    invitationList(ctx, actor, query),
  ),

  route(contract.resendInvitation, (ctx, { actor, params }) =>
    done(resendInvitation(ctx, actor, params.id)),
  ),

  route(contract.withdrawInvitation, (ctx, { actor, params }) =>
    done(withdrawInvitation(ctx, actor, params.id)),
  ),

  route(contract.acceptWelcome, (ctx, call) =>
    signingIn(ctx, call, (visitor) =>
      acceptInvitation(ctx, visitor, call.body),
    ),
  ),
];
