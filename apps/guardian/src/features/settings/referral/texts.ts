import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("referral", {
  title: { en: "Bring in a guardian", id: "Ajak guardian baru" },
  earns_one: {
    en: "You earn 1 point for each person who joins by your link, once they pass the identity check.",
    id: "Anda mendapat 1 poin untuk setiap orang yang bergabung lewat tautan Anda, setelah ia lolos verifikasi identitas.",
  },
  earns_other: {
    en: "You earn {{points}} points for each person who joins by your link, once they pass the identity check.",
    id: "Anda mendapat {{points}} poin untuk setiap orang yang bergabung lewat tautan Anda, setelah ia lolos verifikasi identitas.",
  },
  earnsNothing: {
    en: "Referrals earn no points at present, but you see who joins by your link.",
    id: "Saat ini referal tidak menghasilkan poin, tetapi Anda dapat melihat siapa yang bergabung lewat tautan Anda.",
  },
  closed: {
    en: "Sign-up is closed for now, so nobody can join by this link.",
    id: "Pendaftaran sedang ditutup, jadi belum ada yang dapat bergabung lewat tautan ini.",
  },
  link: { en: "Your link", id: "Tautan Anda" },
  copy: { en: "Copy link", id: "Salin tautan" },
  joined: { en: "Who joined", id: "Yang sudah bergabung" },
  total: { en: "Points earned: {{points}}", id: "Poin diperoleh: {{points}}" },
  guardian: { en: "Guardian", id: "Guardian" },
  date: { en: "Joined", id: "Bergabung" },
  points: { en: "Points", id: "Poin" },
  waiting: { en: "Not verified yet", id: "Belum terverifikasi" },
  empty: { en: "Nobody yet", id: "Belum ada" },
  emptyHint: {
    en: "Send your link to someone whose work you trust.",
    id: "Kirim tautan Anda kepada orang yang kemampuannya Anda percayai.",
  },
});
