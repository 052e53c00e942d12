import * as contract from "@ronda/contract";
import { single } from "../../platform/database/db";
import { done, route } from "../../platform/http/route";
import { invite } from "../invitations/invite";
import { moveTeammate, removeTeammate } from "./change-member";
import { deleteRole, saveRole } from "./change-role";
import { companyPlace } from "./role-records";
import { memberList, roleList } from "./team.queries";

export const teamRoutes = [
  route(contract.listMembers, (ctx, { actor, query }) =>
    memberList(ctx, actor, query),
  ),

  route(contract.inviteMember, (ctx, { actor, body }) =>
    done(
      invite(ctx, actor, body.email, () => companyPlace(ctx, actor, body.role)),
    ),
  ),

  route(contract.changeMemberRole, (ctx, { actor, params, body }) =>
    done(
      moveTeammate(ctx, actor, params.id, () =>
        companyPlace(ctx, actor, body.role),
      ),
    ),
  ),

  route(contract.removeMember, (ctx, { actor, params }) =>
    done(removeTeammate(ctx, actor, params.id)),
  ),

  route(contract.listRoles, async (ctx, { actor }) => ({
    role: await roleList(ctx, actor),
  })),

  route(contract.createRole, async (ctx, { actor, body }) => {
    const id = await saveRole(ctx, actor, body);
    return { role: single(await roleList(ctx, actor, id)) };
  }),

  route(contract.updateRole, async (ctx, { actor, params, body }) => {
    const id = await saveRole(ctx, actor, body, params.id);
    return { role: single(await roleList(ctx, actor, id)) };
  }),

  route(contract.deleteRole, (ctx, { actor, params }) =>
    done(deleteRole(ctx, actor, params.id)),
  ),
];
