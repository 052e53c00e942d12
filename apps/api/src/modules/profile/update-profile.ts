import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { changedColumns } from "../../platform/database/changes";
import { notFound } from "../../platform/errors";
import { lockUser, updateUser } from "../accounts/account-records";
import { discardPicture } from "../files/pictures";
import { columnsOfProfile, type ProfileChange } from "./profile-fields";

export async function updateProfile(
  ctx: Context,
  actor: Actor,
  id: string,
  change: ProfileChange,
): Promise<void> {
  if (id !== actor.id) throw notFound();
  await ctx.db.transaction(async () => {
    const user = await lockUser(ctx, id);
    const columns = columnsOfProfile(change);
    const changed = changedColumns(user, columns);
    if (!changed.length) return;
    await updateUser(ctx, id, columns);
    // The language switch saves on every click.
    if (changed.join() === "language" && !actor.impersonatorId) return;
    await auditAccount(ctx, actor, "user.profile_changed", user);
  });
}

export async function replacePhoto(
  ctx: Context,
  actor: Actor,
  photo: string | null,
): Promise<void> {
  const old = await ctx.db.transaction(async () => {
    const user = await lockUser(ctx, actor.id);
    await updateUser(ctx, user.id, { photo });
    await auditAccount(ctx, actor, "user.profile_changed", user);
    return user.photo;
  });
  await discardPicture(ctx, old);
}
