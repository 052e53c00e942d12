import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("bulk", {
  actions: { en: "Bulk actions", id: "Tindakan massal" },
  progress: {
    en: "Progress of the bulk action",
    id: "Kemajuan tindakan massal",
  },
  review: { en: "Start review", id: "Mulai tinjau" },
  assign: { en: "Assign…", id: "Tugaskan…" },
  reply: { en: "Send a reply…", id: "Kirim balasan…" },
  reject: { en: "Reject…", id: "Tolak…" },
  rejectQuestion_one: { en: "Reject 1 finding?", id: "Tolak 1 temuan?" },
  rejectQuestion_other: {
    en: "Reject {{count}} findings?",
    id: "Tolak {{count}} temuan?",
  },
  rejectEffect: {
    en: "Each is closed with this verdict, and no reward or points.",
    id: "Setiap temuan ditutup dengan alasan ini, tanpa imbalan maupun poin.",
  },
  confirmReject: { en: "Reject", id: "Tolak" },
  replyQuestion_one: { en: "Reply to 1 finding", id: "Balas 1 temuan" },
  replyQuestion_other: {
    en: "Reply to {{count}} findings",
    id: "Balas {{count}} temuan",
  },
  replyEffect: {
    en: "It is posted on each as a comment, which its reporter sees.",
    id: "Balasan dikirim sebagai komentar di setiap temuan dan terlihat oleh pelapornya.",
  },
  needsInfo: { en: "Needs more information", id: "Perlu informasi tambahan" },
  send: { en: "Send", id: "Kirim" },
  done_one: { en: "1 finding updated", id: "1 temuan diperbarui" },
  done_other: {
    en: "{{count}} findings updated",
    id: "{{count}} temuan diperbarui",
  },
  outcome: {
    en: "{{done}} of {{total}} updated",
    id: "{{done}} dari {{total}} diperbarui",
  },
  left: {
    en: "These were left as they are:",
    id: "Temuan berikut tidak diubah:",
  },
  unsuited: {
    en: "You cannot do this to it while it is {{status}}.",
    id: "Anda tidak dapat melakukannya selama statusnya {{status}}.",
  },
  close: { en: "Close", id: "Tutup" },
});
