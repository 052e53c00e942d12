import type {
  InputOf,
  onboardExperience as experienceEndpoint,
  onboardProfile as profileEndpoint,
} from "@ronda/contract";
import { and, eq, ne } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { conflict, taken } from "../../platform/errors";
import { lockUser, updateUser } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { columnsOfProfile } from "../profile/profile-fields";

export async function isUsernameFree(
  ctx: Context,
  actor: Actor,
  username: string,
): Promise<boolean> {
  const others = and(eq(users.username, username), ne(users.id, actor.id));
  return !(await ctx.db.$count(users, others));
}

export function onboardProfile(
  ctx: Context,
  actor: Actor,
  { username, ...profile }: InputOf<typeof profileEndpoint>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    const user = await lockUser(ctx, actor.id);
    if (user.role === "guardian" && user.username) {
      throw conflict("already_onboarded", {
        en: "You have already joined, and a username does not change.",
        id: "Anda sudah bergabung, dan nama pengguna tidak dapat diubah.",
      });
    }
    await takeTurn(ctx.db, `username ${username}`);
    if (!(await isUsernameFree(ctx, actor, username))) {
      throw taken("username", {
        en: "Someone already has this username.",
        id: "Nama pengguna ini sudah dipakai.",
      });
    }
    await updateUser(ctx, user.id, { ...columnsOfProfile(profile), username });
  });
}

export function onboardExperience(
  ctx: Context,
  actor: Actor,
  profile: InputOf<typeof experienceEndpoint>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    const user = await lockUser(ctx, actor.id);
    if (!user.username) {
      throw conflict("no_username", {
        en: "Choose a username first.",
        id: "Pilih nama pengguna terlebih dahulu.",
      });
    }
    await updateUser(ctx, user.id, {
      ...columnsOfProfile(profile),
      role: "guardian",
      isOnboarded: true,
    });
    if (!user.isOnboarded) {
      await auditAccount(ctx, actor, "user.onboarded", user);
    }
  });
}
