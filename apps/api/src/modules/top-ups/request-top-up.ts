import type { createTopUp, InputOf } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { canTakeFunds, NO_BUDGET } from "../funds/move-funds";
import { withBooks } from "../ledger/post-entry";
import { notifyAll } from "../notifications/notify";
import { otherOfficers } from "../notifications/payments";
import { selectPrograms } from "../programs/program-records";
import { programs } from "../programs/programs.table";
import { issueInvoice } from "./issue-invoice";
import { aboutTopUp } from "./top-up-records";

/** Issues the invoice, and gives its id. */
export function requestTopUp(
  ctx: Context,
  actor: Actor,
  { amount, program: programId, ...buyer }: InputOf<typeof createTopUp>["body"],
): Promise<string> {
  return withBooks(ctx, async () => {
    if (programId) await requireFundable(ctx, actor, programId);
    const topUp = await issueInvoice(ctx, actor, { amount, programId, buyer });
    await audit(ctx, actor, {
      action: "funds.top_up_requested",
      subjectId: topUp.companyId,
      companyId: topUp.companyId,
      details: { amount, reference: topUp.number },
    });
    await notifyAll(ctx, aboutTopUp(topUp), await otherOfficers(ctx, actor), {
      type: "top_up_requested",
      amount: topUp.total,
    });
    return topUp.id;
  });
}

async function requireFundable(ctx: Context, actor: Actor, id: string) {
  const [program] = await selectPrograms(ctx, actor, eq(programs.id, id));
  if (!program || !(await canTakeFunds(ctx, program)))
    throw invalid("program", NO_BUDGET);
}
