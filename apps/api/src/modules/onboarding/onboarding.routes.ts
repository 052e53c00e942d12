import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { updateUser } from "../accounts/account-records";
import { profileOf } from "../profile/profile.queries";
import { launchFirstProgram } from "./launch-first-program";
import {
  isUsernameFree,
  onboardExperience,
  onboardProfile,
} from "./onboard-guardian";
import { sampleFinding } from "./sample-finding";
import { sampleProgram } from "./sample-program";

export const onboardingRoutes = [
  route(contract.checkUsername, async (ctx, { actor, query }) => ({
    is_available: await isUsernameFree(ctx, actor, query.username),
  })),

  route(contract.onboardProfile, async (ctx, { actor, body }) => {
    await onboardProfile(ctx, actor, body);
    return profileOf(ctx, actor);
  }),

  route(contract.onboardExperience, async (ctx, { actor, body }) => {
    await onboardExperience(ctx, actor, body);
    return profileOf(ctx, actor);
  }),

  route(contract.launchFirstProgram, async (ctx, { actor, body }) => ({
    bugbountyprogram: { _id: await launchFirstProgram(ctx, actor, body) },
  })),

  route(contract.finishCompanyOnboarding, (ctx, { actor }) =>
    done(updateUser(ctx, actor.id, { isOnboarded: true })),
  ),

  route(contract.sampleProgram, async (ctx, { actor }) => ({
    bugbountyprogram: sampleProgram(actor.language, ctx.now()),
  })),

  route(contract.sampleFinding, async (ctx, { actor }) => ({
    bugbountyprogramreport: sampleFinding(actor.language, ctx.now()),
  })),
];
