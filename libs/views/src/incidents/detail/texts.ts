import { defineTexts } from "@ronda/ui";

export const useDetailTexts = defineTexts("incident-detail", {
  tabs: { en: "Parts of the incident", id: "Bagian insiden" },
  "tab.overview": { en: "Overview", id: "Ikhtisar" },
  "tab.timeline": { en: "Timeline", id: "Linimasa" },
  "tab.tasks": { en: "Tasks", id: "Tugas" },
  "tab.alerts": { en: "Alerts", id: "Peringatan" },
  "tab.entities": { en: "Entities", id: "Entitas" },
  "tab.evidence": { en: "Evidence", id: "Bukti" },
  "tab.breach": { en: "Data breach", id: "Kebocoran data" },
  report: { en: "Report", id: "Laporan" },
  rename: { en: "Rename", id: "Ubah judul" },
  takeLead: { en: "Take the lead", id: "Pimpin insiden" },
  ledBy: { en: "Led by {{name}}", id: "Dipimpin {{name}}" },
  save: { en: "Save", id: "Simpan" },
  clash: {
    en: "Someone changed this while you were typing. It now reads:",
    id: "Orang lain mengubah bagian ini saat Anda mengetik. Isinya sekarang:",
  },
  keepMine: { en: "Keep mine", id: "Pakai versi saya" },
  takeTheirs: { en: "Take theirs", id: "Pakai versi mereka" },
});
