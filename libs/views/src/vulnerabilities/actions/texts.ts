import { defineTexts } from "@ronda/ui";

export const useActionTexts = defineTexts("vulnerability-actions", {
  assign: { en: "Assign", id: "Tugaskan" },
  false_positive: { en: "Mark as false positive", id: "Tandai positif palsu" },
  accept_risk: { en: "Accept risk", id: "Terima risiko" },
  undo: { en: "Undo decision", id: "Batalkan keputusan" },

  assignTitle: { en: "Assign {{what}}", id: "Tugaskan {{what}}" },
  false_positiveTitle: {
    en: "Mark {{what}} as false positive",
    id: "Tandai {{what}} sebagai positif palsu",
  },
  accept_riskTitle: {
    en: "Accept the risk of {{what}}",
    id: "Terima risiko {{what}}",
  },
  undoTitle: {
    en: "Undo the decision on {{what}}?",
    id: "Batalkan keputusan atas {{what}}?",
  },
  what_one: { en: "{{amount}} vulnerability", id: "{{amount}} kerentanan" },
  what_other: { en: "{{amount}} vulnerabilities", id: "{{amount}} kerentanan" },

  assignHint: {
    en: "We will tell whoever you choose.",
    id: "Rekan yang Anda pilih akan diberi tahu.",
  },
  false_positiveHint: {
    en: "A false positive stays out of the open list, even if later scans report it again.",
    id: "Positif palsu tidak lagi dihitung terbuka, meskipun pemindaian berikutnya melaporkannya kembali.",
  },
  accept_riskHint: {
    en: "An accepted risk is not open or due until it expires, whatever later scans report.",
    id: "Risiko yang diterima tidak dihitung terbuka dan tidak bertenggat sampai kedaluwarsa, apa pun hasil pemindaian berikutnya.",
  },
  undoHint: {
    en: "Whatever a tool still reports is open again.",
    id: "Kerentanan yang masih dilaporkan alat akan terbuka kembali.",
  },
  passedOver: {
    en: "Any that this does not apply to are left as they are.",
    id: "Kerentanan yang tidak sesuai untuk tindakan ini dibiarkan apa adanya.",
  },

  reason: { en: "Reason", id: "Alasan" },
  reasonHint: {
    en: "It is kept in the history.",
    id: "Alasan disimpan di riwayat.",
  },
  until: { en: "Expires on", id: "Kedaluwarsa pada" },
  untilHint: {
    en: "It is open again when this day begins in Jakarta.",
    id: "Kerentanan terbuka kembali pada awal hari itu (WIB).",
  },
  done: { en: "Changed {{what}}", id: "{{what}} diubah" },
});
