import {
  isStaff,
  WITHDRAWAL_STEP_NAMES,
  WITHDRAWAL_STEPS,
  type WithdrawalStepName,
} from "@ronda/domain";
import { eq, isNotNull, sql, type SQL } from "drizzle-orm";
import { isInPerson, type Actor } from "../../platform/actor";
import { EVERYTHING } from "../../platform/database/lists";
import { users } from "../accounts/accounts.table";
import { balanceColumn } from "../ledger/ledger.queries";
import { withdrawals, type WithdrawalRow } from "./withdrawals.table";

export function visibleWithdrawals(actor: Actor): SQL {
  return isStaff(actor.role) ? EVERYTHING : eq(withdrawals.userId, actor.id);
}

/** A reward was taken back after they asked. Refusing the withdrawal repays it. */
export const hasDebt = sql<boolean>`${balanceColumn("debt", withdrawals.userId)} < 0`;

/** It can be neither approved nor batched. Joins its guardian. */
export const isStopped = sql<boolean>`(${isNotNull(users.suspendedAt)} or ${hasDebt})`;

export const sideOf = ({ role }: Actor) =>
  isStaff(role) ? "staff" : "guardian";

/** For a withdrawal that the actor can see. Commands and answers both use it. */
export function allowedWithdrawalSteps(
  actor: Actor,
  {
    status,
    firstApproverId,
    isStopped,
  }: WithdrawalRow & { isStopped: boolean },
): WithdrawalStepName[] {
  if (!isInPerson(actor)) return [];
  const mayApprove = !isStopped && firstApproverId !== actor.id;
  return WITHDRAWAL_STEP_NAMES.filter((name) => {
    const { from, by } = WITHDRAWAL_STEPS[name];
    return (
      by === sideOf(actor) &&
      from.includes(status) &&
      (name !== "approve" || mayApprove)
    );
  });
}
