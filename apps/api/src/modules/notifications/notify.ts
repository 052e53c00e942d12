import type { Context } from "../../platform/context";
import { mailNotifications, type About } from "./mail-notifications";
import type { Message } from "./messages";
import { notifications } from "./notifications.table";

/** Call it inside the command's transaction: bells ring when that commits. */
export async function notify(
  ctx: Context,
  about: About,
  letters: { userId: string; message: Message }[],
): Promise<void> {
  if (!letters.length) return;
  const createdAt = ctx.now();
  await ctx.db
    .insert(notifications)
    .values(letters.map((letter) => ({ ...letter, ...about, createdAt })));
  await mailNotifications(ctx, about, letters);
  await ctx.signals.send(
    "notifications_changed",
    letters.map(({ userId }) => userId),
  );
}
