import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-guardians", {
  title: { en: "Guardians", id: "Guardian" },
  subtitle: {
    en: "The researchers who report findings.",
    id: "Para peneliti yang melaporkan temuan.",
  },
  all: { en: "All guardians", id: "Semua guardian" },
  queue: { en: "Identity checks", id: "Verifikasi identitas" },
  search: { en: "Search guardians", id: "Cari guardian" },
  name: { en: "Name", id: "Nama" },
  identity: { en: "Identity", id: "Identitas" },
  skill: { en: "Skill", id: "Keahlian" },
  rank: { en: "Rank", id: "Peringkat" },
  points: { en: "Points", id: "Poin" },
  joined: { en: "Joined", id: "Bergabung" },
  submitted: { en: "Submitted", id: "Diajukan" },
  empty: { en: "No guardians yet", id: "Belum ada guardian" },
  emptyHint: {
    en: "Researchers are listed here once they join.",
    id: "Peneliti tercantum di sini setelah bergabung.",
  },
  queueEmpty: {
    en: "No identity check is waiting",
    id: "Tidak ada verifikasi identitas yang menunggu",
  },
  queueEmptyHint: {
    en: "Documents that guardians send appear here, oldest first.",
    id: "Dokumen kiriman guardian muncul di sini, dari yang paling lama.",
  },
});
