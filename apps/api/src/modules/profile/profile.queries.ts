import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findUser } from "../accounts/account-records";
import { presentProfile } from "./profile-fields";

/** The answer of every call about one's own profile. */
export async function profileOf(ctx: Context, actor: Actor) {
  return { profile: presentProfile(await findUser(ctx, actor.id)) };
}
