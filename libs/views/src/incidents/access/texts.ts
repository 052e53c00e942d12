import { defineTexts } from "@ronda/ui";

export const useAccessTexts = defineTexts("incident-access", {
  access: { en: "Access", id: "Akses" },
  everyone: {
    en: "Everyone in the company who may read incidents.",
    id: "Semua anggota perusahaan yang boleh membaca insiden.",
  },
  onlyThese: {
    en: "In the company, only these people see it.",
    id: "Di perusahaan, hanya orang-orang ini yang dapat melihatnya.",
  },
  change: { en: "Change access", id: "Ubah akses" },
  restrictHint: {
    en: "Everyone else loses sight of it and of its alerts. If all who can work on it leave the team, it passes to the owners.",
    id: "Orang lain tidak lagi melihat insiden ini maupun peringatannya. Jika semua yang dapat menanganinya keluar dari tim, akses beralih ke pemilik.",
  },
  people: { en: "Named people", id: "Orang yang ditunjuk" },
  peopleHint: {
    en: "Only members whose role lets them read incidents are offered.",
    id: "Hanya anggota yang perannya boleh membaca insiden yang ditampilkan.",
  },
  leaving: {
    en: "You are not among them, so you will no longer see this incident.",
    id: "Anda tidak termasuk, sehingga Anda tidak akan dapat melihat insiden ini lagi.",
  },
  staffStay: {
    en: "Admins still see it until you end their help.",
    id: "Admin tetap dapat melihatnya sampai bantuan mereka diakhiri.",
  },
  save: { en: "Save", id: "Simpan" },
  help: { en: "Help from staff", id: "Bantuan staf" },
  notCalled: {
    en: "The platform's staff see nothing of this incident unless you call them in.",
    id: "Staf platform tidak melihat insiden ini kecuali Anda meminta bantuan mereka.",
  },
  called: {
    en: "Every admin has had access since",
    id: "Semua admin dapat melihatnya sejak",
  },
  call: { en: "Call staff in", id: "Minta bantuan staf" },
  callTitle: { en: "Call staff in?", id: "Minta bantuan staf?" },
  callWarning: {
    en: "Every admin of the platform will see this whole incident, even if it is restricted: its timeline, alerts, entities, evidence and breach notices. They can work on it until you end their help.",
    id: "Semua admin platform akan melihat seluruh isi insiden ini meskipun aksesnya dibatasi: linimasa, peringatan, entitas, bukti, dan pemberitahuan kebocoran. Mereka dapat ikut menanganinya sampai Anda mengakhiri bantuan.",
  },
  message: {
    en: "What do you need help with?",
    id: "Bantuan apa yang Anda perlukan?",
  },
  release: { en: "End staff's help", id: "Akhiri bantuan staf" },
  releaseTitle: { en: "End staff's help?", id: "Akhiri bantuan staf?" },
  releaseHint: {
    en: "Admins lose access at once. What they added stays.",
    id: "Admin langsung kehilangan akses. Yang sudah mereka tambahkan tetap tersimpan.",
  },
});
