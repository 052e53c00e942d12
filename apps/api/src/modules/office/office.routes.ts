import * as contract from "@ronda/contract";
import type { Role } from "@ronda/domain";
import { done, route } from "../../platform/http/route";
import { configureCompany } from "../companies/configure-company";
import { invite } from "../invitations/invite";
import { moveTeammate, removeTeammate } from "../team/change-member";
import {
  companyInFull,
  companyList,
  managedMembers,
} from "./companies.queries";
import { guardianInFull, guardianList } from "./guardians.queries";
import { resetTwoFactorOf, setSuspension } from "./oversee-account";
import { staffList } from "./staff.queries";
import { setCompanySuspension } from "./suspend-company";

const staffPlace = (role: Role) => () => ({ role, companyRole: null });

export const officeRoutes = [
  route(contract.listCompanies, (ctx, { actor, query }) =>
    companyList(ctx, actor, query),
  ),

  route(contract.managedCompany, (ctx, { actor, params }) =>
    companyInFull(ctx, actor, params.id),
  ),

  route(contract.listManagedMembers, (ctx, { actor, params, query }) =>
    managedMembers(ctx, actor, params.id, query),
  ),

  route(contract.configureCompany, async (ctx, { actor, params, body }) => {
    await configureCompany(ctx, actor, params.id, {
      badge: body.company_rating?.badge_level,
      hasScan: body.features?.scan,
      hasIncidentResponse: body.features?.incident_response,
    });
    return companyInFull(ctx, actor, params.id);
  }),

  route(contract.suspendCompany, (ctx, { actor, params, body }) =>
    done(setCompanySuspension(ctx, actor, params.id, body.reason)),
  ),

  route(contract.reinstateCompany, (ctx, { actor, params }) =>
    done(setCompanySuspension(ctx, actor, params.id, null)),
  ),

  route(contract.listGuardians, (ctx, { actor, query }) =>
    guardianList(ctx, actor, query),
  ),

  route(contract.managedGuardian, async (ctx, { actor, params }) => ({
    userguardian: await guardianInFull(ctx, actor, params.id),
  })),

  route(contract.listStaff, (ctx, { actor, query }) =>
    staffList(ctx, actor, query),
  ),

  route(contract.inviteStaff, (ctx, { actor, body }) =>
    done(invite(ctx, actor, body.email, staffPlace(body.role))),
  ),

  route(contract.changeStaffRole, (ctx, { actor, params, body }) =>
    done(moveTeammate(ctx, actor, params.id, staffPlace(body.role))),
  ),

  route(contract.removeStaff, (ctx, { actor, params }) =>
    done(removeTeammate(ctx, actor, params.id)),
  ),

  route(contract.suspendAccount, (ctx, { actor, params, body }) =>
    done(setSuspension(ctx, actor, params.id, body.reason)),
  ),

  route(contract.reinstateAccount, (ctx, { actor, params }) =>
    done(setSuspension(ctx, actor, params.id, null)),
  ),

  route(contract.resetTwoFactor, (ctx, { actor, params, body }) =>
    done(resetTwoFactorOf(ctx, actor, params.id, body.reason)),
  ),
];
