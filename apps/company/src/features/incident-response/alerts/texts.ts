import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("alert-pages", {
  alerts: { en: "Alerts", id: "Peringatan" },
  alert: { en: "Alert", id: "Peringatan" },
  subtitle: {
    en: "What your monitoring reports, as it arrives. Repeats of a rule on one entity are one alert.",
    id: "Laporan dari sistem pemantauan Anda, begitu diterima. Pengulangan satu aturan pada satu entitas dihitung sebagai satu peringatan.",
  },
  none: { en: "No alerts yet", id: "Belum ada peringatan" },
  noSource: {
    en: "Add a source, such as Wazuh or Suricata, and its alerts appear here as they arrive.",
    id: "Tambahkan sumber, misalnya Wazuh atau Suricata, dan peringatannya akan muncul di sini begitu diterima.",
  },
  waiting: {
    en: "They appear here as soon as a source sends one.",
    id: "Peringatan muncul di sini begitu ada sumber yang mengirimnya.",
  },
  addSource: { en: "Add a source", id: "Tambah sumber" },
  seeSources: { en: "See the sources", id: "Lihat sumber" },
});
