import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("entity-pages", {
  entities: { en: "Entities", id: "Entitas" },
  entity: { en: "Entity", id: "Entitas" },
  subtitle: {
    en: "The hosts, users, addresses and files in your alerts and incidents.",
    id: "Host, pengguna, alamat, dan berkas dalam peringatan dan insiden Anda.",
  },
  emptyHint: {
    en: "They are gathered from alerts as those arrive, or pasted from a report.",
    id: "Entitas dikumpulkan dari peringatan yang masuk, atau ditempel dari laporan.",
  },
  alerts: { en: "Alerts", id: "Peringatan" },
  incidents: { en: "Incidents", id: "Insiden" },
  firstSeen: { en: "First seen", id: "Pertama terlihat" },
  lastSeen: { en: "Last seen", id: "Terakhir terlihat" },
  details: { en: "Details", id: "Rincian" },
  copyDefanged: { en: "Copy defanged", id: "Salin versi defang" },
  copyPlain: { en: "Copy plain", id: "Salin versi asli" },
  noIncidents: {
    en: "It is in no incident.",
    id: "Tidak tercantum dalam insiden mana pun.",
  },
  newestOf: {
    en: "The {{shown}} newest of {{total}}.",
    id: "{{shown}} terbaru dari {{total}}.",
  },
  assets: { en: "Matching assets", id: "Aset yang cocok" },
  noAssets: {
    en: "No asset in your inventory matches it.",
    id: "Tidak ada aset di inventaris Anda yang cocok.",
  },
  criticality: { en: "Criticality", id: "Tingkat kekritisan" },
  findings: { en: "Open findings", id: "Temuan terbuka" },
  vulnerabilities: { en: "Open vulnerabilities", id: "Kerentanan terbuka" },
  none: { en: "None", id: "Tidak ada" },
  seeAll: { en: "See all {{total}}", id: "Lihat semua ({{total}})" },
});
