import { defineTexts } from "@ronda/ui";

export const useActionTexts = defineTexts("alert-actions", {
  acknowledge: { en: "Acknowledge", id: "Tanggapi" },
  dismiss: { en: "Dismiss", id: "Abaikan" },
  restore: { en: "Restore", id: "Pulihkan" },
  remove: { en: "Take out of incident", id: "Keluarkan dari insiden" },
  merge: { en: "Merge into incident", id: "Gabungkan ke insiden" },
  escalate: { en: "Escalate", id: "Eskalasi" },
  what_one: { en: "1 alert", id: "1 peringatan" },
  what_other: { en: "{{count}} alerts", id: "{{count}} peringatan" },

  dismissTitle: { en: "Dismiss {{what}}", id: "Abaikan {{what}}" },
  dismissHint: {
    en: "If the rule fires again, that starts a new alert.",
    id: "Jika aturannya terpicu lagi, peringatan baru akan dibuat.",
  },
  reason: { en: "Reason", id: "Alasan" },
  removeTitle: {
    en: "Take {{what}} out of the incident",
    id: "Keluarkan {{what}} dari insiden",
  },
  removeHint: {
    en: "Everyone who reads your company's alerts sees what is taken out, even if the incident is restricted.",
    id: "Peringatan yang dikeluarkan terlihat oleh semua pembaca peringatan di perusahaan Anda, meskipun insidennya dibatasi.",
  },
  mergeTitle: {
    en: "Merge {{what}} into an incident",
    id: "Gabungkan {{what}} ke insiden",
  },
  mergeHint: {
    en: "Only those who see the incident will see its alerts.",
    id: "Hanya orang yang dapat melihat insiden itu yang akan melihat peringatannya.",
  },
  escalateTitle: {
    en: "Open an incident from {{what}}",
    id: "Buka insiden dari {{what}}",
  },
  openIncident: { en: "Open incident", id: "Buka insiden" },

  acknowledgeDone: { en: "Acknowledged {{what}}.", id: "{{what}} ditanggapi." },
  dismissDone: { en: "Dismissed {{what}}.", id: "{{what}} diabaikan." },
  restoreDone: { en: "Restored {{what}}.", id: "{{what}} dipulihkan." },
  removeDone: {
    en: "Took {{what}} out of the incident.",
    id: "{{what}} dikeluarkan dari insiden.",
  },
  mergeDone: { en: "Merged {{what}}.", id: "{{what}} digabungkan." },
  escalateDone: { en: "Escalated {{what}}.", id: "{{what}} dieskalasi." },
  left: {
    en: "Someone had already handled {{what}}, which this did not change.",
    id: "{{what}} lainnya sudah ditangani lebih dahulu dan tidak diubah.",
  },

  incident: { en: "Incident", id: "Insiden" },
  searchIncidents: {
    en: "Search by title or reference",
    id: "Cari judul atau nomor referensi",
  },
  searching: { en: "Searching…", id: "Mencari…" },
  noIncident: {
    en: "No open incident matches.",
    id: "Tidak ada insiden terbuka yang cocok.",
  },
  clearIncident: { en: "Clear the incident", id: "Kosongkan insiden" },
  showIncidents: { en: "Show incidents", id: "Tampilkan insiden" },
  hideIncidents: { en: "Hide incidents", id: "Sembunyikan insiden" },
  chooseIncident: { en: "Choose an incident.", id: "Pilih insiden." },
});
