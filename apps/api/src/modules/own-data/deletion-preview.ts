import {
  formatRupiah,
  isStaff,
  UNDECIDED_STATUSES,
  type Localized,
} from "@ronda/domain";
import { and, eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findUser } from "../accounts/account-records";
import type { UserRow } from "../accounts/accounts.table";
import { hasFeeAhead } from "../engagements/engagement-records";
import { findings } from "../findings/findings.table";
import { guardianBalances } from "../ledger/ledger.queries";
import { lastLeaderProblem } from "../team/leaders";

export async function obstacleToDeleting(
  ctx: Context,
  user: UserRow,
): Promise<Localized | null> {
  if (isStaff(user.role)) {
    return {
      en: "The audit log must keep the names of staff. Ask another admin to remove your account.",
      id: "Log audit harus tetap memuat nama staf. Mintalah admin lain untuk menutup akun Anda.",
    };
  }
  const { wallet, owed, debt, withdrawing } = await guardianBalances(
    ctx,
    user.id,
  );
  if (wallet || owed) {
    const amount = formatRupiah(wallet + owed);
    return {
      en: `Your wallet holds or is owed ${amount}. It must be empty first.`,
      id: `Dompet Anda masih berisi atau menunggu ${amount}. Dompet harus kosong terlebih dahulu.`,
    };
  }
  if (withdrawing) {
    return {
      en: "A withdrawal is under way. Wait until it is paid.",
      id: "Ada penarikan yang sedang berjalan. Tunggu sampai dibayar.",
    };
  }
  if (debt) {
    return {
      en: `Your wallet has a debt of ${formatRupiah(debt)}. It must be settled first.`,
      id: `Dompet Anda masih memiliki utang ${formatRupiah(debt)}. Utang itu harus diselesaikan terlebih dahulu.`,
    };
  }
  if (await hasFeeAhead(ctx, user.id)) {
    return {
      en: "You are working on an assessment that will pay you a fee. Wait until it ends, or ask staff to release you.",
      id: "Anda masih mengerjakan asesmen yang akan membayar honor. Tunggu sampai selesai, atau mintalah staf membebaskan Anda.",
    };
  }
  return lastLeaderProblem(ctx, user);
}

export async function deletionPreview(ctx: Context, actor: Actor) {
  const obstacle = await obstacleToDeleting(ctx, await findUser(ctx, actor.id));
  const isUndecided = and(
    eq(findings.reporterId, actor.id),
    inArray(findings.status, UNDECIDED_STATUSES),
  );
  return {
    obstacle: obstacle?.[actor.language] ?? null,
    undecided_findings: await ctx.db.$count(findings, isUndecided),
    wallet_balance: (await guardianBalances(ctx, actor.id)).wallet,
  };
}
