import { sum } from "@ronda/domain";
import { eq, lt } from "drizzle-orm";
import type { Viewer } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { findUnchecked } from "../findings/finding-records";
import { addNotice } from "../findings/timeline";
import {
  arrearsOf,
  balanceColumn,
  balanceOf,
  owedBy,
} from "../ledger/ledger.queries";
import { withBooks } from "../ledger/post-entry";
import { payOwed } from "../ledger/settle-finding";
import { notify, notifyAll } from "../notifications/notify";
import { treasurersOf } from "../notifications/payments";
import { announceStep } from "../programs/announce-program";
import { programs } from "../programs/programs.table";
import { publishProgramStatus } from "../webhooks/publish-changes";

/**
 * Pays each owed reward that the budget covers, oldest first. The program is on
 * hold for as long as any is left. Call it whenever a budget or a reward changes.
 */
export function settleArrears(ctx: Context, actor: Viewer, programId: string) {
  return withBooks(ctx, async () => {
    if (await owedBy(ctx, programId)) await payWhatFits(ctx, actor, programId);
    await holdWhile(ctx, programId, (await owedBy(ctx, programId)) > 0);
  });
}

/** For rewards that were stored as owed with no hold. */
export async function settleAllArrears(ctx: Context): Promise<void> {
  const owing = await ctx.db
    .select({ id: programs.id })
    .from(programs)
    .where(lt(balanceColumn("arrears", programs.id), 0));
  for (const { id } of owing) await settleArrears(ctx, null, id);
}

async function payWhatFits(ctx: Context, actor: Viewer, programId: string) {
  let budget = await balanceOf(ctx, "budget", programId);
  for (const { findingId, cost } of await arrearsOf(ctx, [programId])) {
    if (cost > budget) continue;
    budget -= cost;
    const payments = await payOwed(ctx, actor, { findingId, programId });
    const amount = sum(payments.map((payment) => payment.amount));
    const finding = await findUnchecked(ctx, findingId);
    await addNotice(
      ctx,
      null,
      finding,
      { kind: "owed_paid", number: amount },
      { amount },
    );
    await notify(
      ctx,
      { findingId },
      payments.map(({ userId, amount }) => ({
        userId,
        message: { type: "finding_paid", amount },
      })),
    );
  }
}

/** A hold that a person chose is theirs to lift. */
async function holdWhile(ctx: Context, id: string, owes: boolean) {
  const isIt = eq(programs.id, id);
  const program = single(
    await ctx.db.select().from(programs).where(isIt).for("no key update"),
  );
  const { status: from, holdCause, companyId } = program;
  const isHeldForFunds = from === "hold" && holdCause === "funds";
  if (owes ? from !== "open" : !isHeldForFunds) return;

  const to = owes ? "hold" : "open";
  await ctx.db
    .update(programs)
    .set({
      status: to,
      holdCause: owes ? "funds" : null,
      revision: program.revision + 1,
    })
    .where(isIt);
  await audit(ctx, null, {
    action: "program.status_changed",
    subjectId: id,
    companyId,
    details: { from, to },
  });
  await publishProgramStatus(ctx, program);
  await announceStep(ctx, null, program, owes ? "hold" : "resume");
}

/** Whatever the program's status: a closed one must still pay. */
export async function askForFunds(
  ctx: Context,
  { programId, companyId }: { programId: string; companyId: string },
) {
  const treasurers = await treasurersOf(ctx, companyId);
  await notifyAll(ctx, { programId }, treasurers, { type: "program_owes" });
}
