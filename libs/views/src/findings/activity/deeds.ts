import type { Localized, TransitionName } from "@ronda/domain";

const REJECTED = { en: "rejected the finding", id: "menolak temuan" };

/** Each transition as it reads after its author's name. */
export const DEEDS: Record<TransitionName, Localized> = {
  submit: { en: "submitted the finding", id: "mengirim temuan" },
  start_review: { en: "started the review", id: "memulai peninjauan" },
  validate: { en: "validated the finding", id: "memvalidasi temuan" },
  accept: { en: "accepted the finding", id: "menerima temuan" },
  dispute: { en: "disputed the finding", id: "menyanggah temuan" },
  start_patch: { en: "started patching", id: "memulai perbaikan" },
  request_retest: { en: "requested a retest", id: "meminta uji ulang" },
  confirm_fixed: { en: "confirmed the fix", id: "mengonfirmasi perbaikan" },
  not_fixed: {
    en: "found it not fixed",
    id: "menyatakan temuan belum diperbaiki",
  },
  accept_risk: { en: "accepted the risk", id: "menerima risikonya" },
  reopen: { en: "reopened the finding", id: "membuka kembali temuan" },
  reject: REJECTED,
  withdraw: { en: "withdrew the finding", id: "menarik temuan" },
  decline: REJECTED,
  grant_appeal: {
    en: "reopened it for review",
    id: "membuka kembali peninjauan",
  },
  rescore: { en: "re-scored the finding", id: "menilai ulang temuan" },
  revoke: { en: "revoked the acceptance", id: "mencabut penerimaan temuan" },
};
