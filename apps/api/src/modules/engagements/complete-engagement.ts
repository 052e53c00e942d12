import {
  APPROVAL_WINDOW_SECONDS,
  chargeOn,
  isOverLimit,
  sum,
} from "@ronda/domain";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, forbidden, stale } from "../../platform/errors";
import { addSeconds } from "../../platform/time";
import { readInstallation } from "../installation/settings";
import { PLATFORM } from "../ledger/accounts";
import { negated } from "../ledger/ledger.queries";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
} from "../ledger/ledger.table";
import { account, walletLines } from "../ledger/lines";
import { postEntry, withBooks, type Line } from "../ledger/post-entry";
import { notify } from "../notifications/notify";
import { announce } from "../programs/announce-program";
import type { ProgramRecord } from "../programs/program-records";
import {
  lockEngagement,
  membersOf,
  moveEngagement,
} from "./engagement-records";

type Member = Awaited<ReturnType<typeof membersOf>>[number];

export function completeEngagement(
  ctx: Context,
  actor: Actor,
  id: string,
  feesRead: number,
): Promise<void> {
  return withBooks(ctx, async () => {
    const program = await lockEngagement(ctx, actor, id, "complete");
    const members = await membersOf(ctx, id);
    if (members.some(({ status }) => status === "invited")) {
      throw conflict("offer_unanswered", {
        en: "A guardian has not answered their offer. Wait for them, or withdraw it.",
        id: "Ada guardian yang belum menjawab tawaran. Tunggu jawabannya, atau tarik tawaran itu.",
      });
    }
    const payees = payeesIn(members);
    if (feesRead !== sum(payees.map(({ fee }) => fee))) throw stale();
    if (await needsSecondPerson(ctx, actor, members)) {
      throw forbidden({
        en: "You offered these fees, and they pass the approval limit. Another admin must complete this assessment.",
        id: "Anda yang menawarkan honor ini, dan jumlahnya melewati batas persetujuan. Asesmen ini harus diselesaikan oleh admin lain.",
      });
    }

    await moveEngagement(ctx, actor, program, {
      status: "close",
      action: "program.completed",
    });
    await announce(ctx, actor, program, { type: "engagement_completed" });
    await payFees(ctx, actor, program, payees);
  });
}

const payeesIn = (members: Member[]) =>
  members.filter(({ status, fee }) => status === "accepted" && fee);

/** The fees that the admin has paid in the last day count too, so that one sum cannot pass as several. */
export async function needsSecondPerson(
  ctx: Context,
  actor: Actor,
  members: Member[],
) {
  const payees = payeesIn(members);
  if (!payees.some(({ offeredById }) => offeredById === actor.id)) return false;
  const recent = await ctx.db
    .select({ amount: negated(sql`${lines.amount}`) })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(
      and(
        eq(entries.kind, "engagement_fee"),
        eq(entries.actorId, actor.id),
        eq(lines.kind, "services"),
        gt(entries.createdAt, addSeconds(ctx.now(), -APPROVAL_WINDOW_SECONDS)),
      ),
    );
  const { secondApprovalAbove } = await readInstallation(ctx);
  return isOverLimit(
    secondApprovalAbove,
    sum(payees.map(({ fee }) => fee)),
    recent,
  );
}

async function payFees(
  ctx: Context,
  actor: Actor,
  { id, reference }: ProgramRecord,
  payees: Member[],
) {
  const { withholdingRate } = await readInstallation(ctx);
  const paid: Line[] = [
    {
      ...account("services", PLATFORM),
      amount: -sum(payees.map(({ fee }) => fee)),
    },
  ];
  for (const { userId, fee } of payees) {
    const tax = chargeOn(fee, withholdingRate);
    paid.push(
      { ...account("withheld", userId), amount: tax },
      ...(await walletLines(ctx, fee - tax, userId)),
    );
    await audit(ctx, actor, {
      action: "program.fee_paid",
      subjectId: id,
      details: { userId, amount: fee },
    });
  }
  await postEntry(ctx, actor, {
    kind: "engagement_fee",
    sourceId: id,
    reference,
    lines: paid,
  });
  await notify(
    ctx,
    { programId: id },
    payees.map(({ userId, fee }) => ({
      userId,
      message: { type: "fee_paid", amount: fee },
    })),
  );
}
