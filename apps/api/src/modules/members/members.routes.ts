import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { acceptConfidentiality, answerInvitation } from "./answer-invitation";
import { inviteGuardians } from "./invite-guardians";
import { candidateList, memberList } from "./members.queries";
import { removeMember } from "./remove-member";

export const memberRoutes = [
  route(contract.listProgramMembers, (ctx, call) =>
    memberList(ctx, call.actor, call),
  ),

  route(contract.listCandidates, (ctx, call) =>
    candidateList(ctx, call.actor, call),
  ),

  route(contract.inviteGuardians, async (ctx, { actor, params, body }) => ({
    invited: await inviteGuardians(ctx, actor, params.id, body.guardians),
  })),

  route(contract.removeProgramMember, (ctx, { actor, params, body }) =>
    done(removeMember(ctx, actor, params.id, body.guardian)),
  ),

  route(contract.acceptConfidentiality, (ctx, { actor, params, body }) =>
    done(acceptConfidentiality(ctx, actor, params.id, body.version)),
  ),

  route(contract.acceptInvitation, (ctx, { actor, params, query }) =>
    done(answerInvitation(ctx, actor, params.id, "accepted", query.fee)),
  ),

  route(contract.rejectInvitation, (ctx, { actor, params }) =>
    done(answerInvitation(ctx, actor, params.id, "rejected")),
  ),
];
