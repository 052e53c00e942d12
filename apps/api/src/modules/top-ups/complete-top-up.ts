import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { allocate, canTakeFunds } from "../funds/move-funds";
import { notifyAll } from "../notifications/notify";
import { treasurersOf } from "../notifications/payments";
import { selectPrograms } from "../programs/program-records";
import { programs } from "../programs/programs.table";
import { aboutTopUp, findTopUp } from "./top-up-records";
import { topUps } from "./top-ups.table";

/** What follows once a payment has put `amount` into the company's funds. */
export async function completeTopUp(
  ctx: Context,
  actor: Actor,
  id: string,
  amount: number,
) {
  const topUp = await findTopUp(ctx, actor, id);
  const { companyId, programId } = topUp;
  await ctx.db
    .update(topUps)
    .set({ status: "received" })
    .where(eq(topUps.id, id));
  await notifyAll(ctx, aboutTopUp(topUp), await treasurersOf(ctx, companyId), {
    ...(topUp.price
      ? { type: "invoice_paid", amount: topUp.received }
      : { type: "top_up_received", amount }),
  });
  if (!programId) return;

  // It may have closed since the invoice was issued.
  const [program] = await selectPrograms(
    ctx,
    actor,
    eq(programs.id, programId),
  );
  if (program && (await canTakeFunds(ctx, program)))
    await allocate(ctx, actor, programId, amount);
}
