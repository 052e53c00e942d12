import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("notifications", {
  title: { en: "Notifications", id: "Notifikasi" },
  subtitle: {
    en: "What has happened in your programs, findings and account.",
    id: "Perkembangan pada program, temuan, dan akun Anda.",
  },
  bellUnread: {
    en: "Notifications, {{unread}} unread",
    id: "Notifikasi, {{unread}} belum dibaca",
  },
  unread: { en: "Unread", id: "Belum dibaca" },
  readAll: { en: "Mark all as read", id: "Tandai semua dibaca" },
  showAll: { en: "Show All Notification", id: "Lihat Semua Notifikasi" },
  empty: { en: "There's Nothing Here!", id: "Belum Ada Apa-apa di Sini!" },
  emptyHint: {
    en: "When something needs your attention, it shows up here.",
    id: "Hal yang memerlukan perhatian Anda akan muncul di sini.",
  },
  close: { en: "Close", id: "Tutup" },
  dismiss: { en: "Dismiss", id: "Tutup pesan" },
});
