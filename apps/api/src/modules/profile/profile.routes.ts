import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { receivePicture } from "../files/pictures";
import { profileOf } from "./profile.queries";
import { replacePhoto, updateProfile } from "./update-profile";

export const profileRoutes = [
  route(contract.ownProfile, (ctx, { actor }) => profileOf(ctx, actor)),

  route(contract.updateProfile, async (ctx, { actor, params, body }) => {
    await updateProfile(ctx, actor, params.id, body);
    return profileOf(ctx, actor);
  }),

  route(contract.setPhoto, async (ctx, { actor, request }) => {
    await replacePhoto(ctx, actor, await receivePicture(ctx, actor, request));
    return profileOf(ctx, actor);
  }),

  route(contract.removePhoto, async (ctx, { actor }) => {
    await replacePhoto(ctx, actor, null);
    return profileOf(ctx, actor);
  }),
];
