import { defineMutation, defineQuery } from "@ronda/api-client";
import * as contract from "@ronda/contract";

const tags = ["Incident"] as const;
/** Each dialog shows its own refusals. */
const inDialog = { invalidates: tags, silent: true } as const;

export const useBreach = defineQuery(contract.breachDetail, {
  provides: [...tags, "ResponseSettings"],
});

export const useMark = defineMutation(contract.markBreach, inDialog);
export const useMove = defineMutation(contract.moveBreach, inDialog);
export const useWithdraw = defineMutation(contract.withdrawBreach, inDialog);
export const useSaveFacts = defineMutation(contract.saveNoticeFacts, inDialog);
export const useAddRegulator = defineMutation(
  contract.addRegulatorNotice,
  inDialog,
);
export const useAddPublic = defineMutation(contract.addPublicNotice, {
  invalidates: tags,
});

export const useMoveNotice = defineMutation(contract.moveNotice, inDialog);
export const useRemoveNotice = defineMutation(contract.removeNotice, inDialog);
export const useRecordSent = defineMutation(
  contract.recordNoticeSent,
  inDialog,
);
export const useUndoSent = defineMutation(contract.undoNoticeSent, inDialog);
