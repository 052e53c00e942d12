import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engine", {
  title: { en: "Scan engine", id: "Mesin pemindai" },
  subtitle: {
    en: "Scan what you have proved to be yours, now or on a schedule.",
    id: "Pindai yang sudah terbukti milik Anda, sekarang atau terjadwal.",
  },
  scan: { en: "Scan", id: "Pemindaian" },
  scans: { en: "Scans", id: "Pemindaian" },
  schedules: { en: "Schedules", id: "Jadwal" },
  engines: { en: "Engines", id: "Mesin" },
  remedy: {
    en: "You can run it yourself, and import its file into a project.",
    id: "Anda dapat menjalankannya sendiri, lalu mengimpor berkasnya ke proyek.",
  },
});
