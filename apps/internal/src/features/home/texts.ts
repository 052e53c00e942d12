import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-home", {
  title: { en: "Dashboard", id: "Dasbor" },
  adminSubtitle: {
    en: "What waits for staff, and how the platform is doing.",
    id: "Pekerjaan yang menunggu staf dan perkembangan platform.",
  },
  financeSubtitle: {
    en: "What waits on finance, and the money that came in and went out.",
    id: "Antrean keuangan serta uang yang masuk dan keluar.",
  },
  queues: { en: "Waiting on admins", id: "Menunggu admin" },
  "queue.triage": { en: "Waiting for triage", id: "Menunggu triase" },
  "queue.overdue": { en: "Overdue responses", id: "Tanggapan terlambat" },
  "queue.appeals": {
    en: "Appeals to answer",
    id: "Banding yang belum dijawab",
  },
  "queue.programs": {
    en: "Programs to approve or quote",
    id: "Program yang perlu ditinjau",
  },
  "queue.identities": { en: "Identity checks", id: "Verifikasi identitas" },
  "queue.requests": {
    en: "Requests to answer",
    id: "Permintaan yang belum dijawab",
  },
  "queue.incidents": {
    en: "Incidents that call for staff",
    id: "Insiden yang meminta bantuan staf",
  },
  "queue.scans": {
    en: "Scans that failed lately",
    id: "Pemindaian gagal belakangan ini",
  },
  late: { en: "Past their response target", id: "Lewat tenggat tanggapan" },
  lateOrder: {
    en: "The longest overdue come first.",
    id: "Diurutkan dari yang paling lama terlambat.",
  },
  noneLate: { en: "No response is overdue", id: "Tidak ada yang terlambat" },
  period: { en: "Money and growth", id: "Keuangan dan pertumbuhan" },
  "growth.companies": { en: "Companies", id: "Perusahaan" },
  "growth.guardians": { en: "Guardians", id: "Guardian" },
  "growth.programs": { en: "Programs", id: "Program" },
  "growth.findings": { en: "Findings", id: "Temuan" },
  added: { en: "{{n}} new", id: "{{n}} baru" },
  noneAdded: { en: "None in this period", id: "Tidak ada pada periode ini" },
  soFar: { en: "New so far", id: "Total baru" },
  paying: {
    en: "Open bug bounty programs",
    id: "Program bug bounty yang dibuka",
  },
  nonePaying: {
    en: "No bug bounty program is open",
    id: "Tidak ada program bug bounty yang dibuka",
  },
  openMail: { en: "Open the mail queue", id: "Buka antrean email" },
});
