import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { mailNotifications } from "./mail-notifications";
import type { Message } from "./messages";
import { notifications } from "./notifications.table";
import type { About } from "./pointer";

/** Call it inside the command's transaction: bells ring when that commits. */
export async function notify(
  ctx: Context,
  about: About,
  letters: { userId: string; message: Message }[],
): Promise<void> {
  const createdAt = ctx.now();
  const subject = "payment" in about ? { paymentId: about.payment.id } : about;
  await inBatches(letters, async (batch) => {
    await ctx.db
      .insert(notifications)
      .values(batch.map((letter) => ({ ...letter, ...subject, createdAt })));
    await mailNotifications(ctx, about, batch);
    await ctx.signals.send(
      "notifications_changed",
      batch.map(({ userId }) => userId),
    );
  });
}

/** The same message for each of them. */
export function notifyAll(
  ctx: Context,
  about: About,
  readers: { id: string }[],
  message: Message,
): Promise<void> {
  return notify(
    ctx,
    about,
    readers.map(({ id }) => ({ userId: id, message })),
  );
}
