import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("alerts", {
  alerts: { en: "Alerts", id: "Peringatan" },
  alert: { en: "Alert", id: "Peringatan" },
  search: {
    en: "Search title, rule or subject",
    id: "Cari judul, aturan, subjek",
  },
  status: { en: "Status", id: "Status" },
  severity: { en: "Severity", id: "Keparahan" },
  category: { en: "Category", id: "Kategori" },
  source: { en: "Source", id: "Sumber" },
  entity: { en: "Entity", id: "Entitas" },
  entities: { en: "Entities", id: "Entitas" },
  incident: { en: "Incident", id: "Insiden" },
  rule: { en: "Rule", id: "Aturan" },
  format: { en: "Format", id: "Format" },
  subject: { en: "Subject", id: "Subjek" },
  events: { en: "Events", id: "Kejadian" },
  firstSeen: { en: "First seen", id: "Pertama terlihat" },
  lastSeen: { en: "Last seen", id: "Terakhir terlihat" },
  arrived: { en: "Arrived", id: "Diterima" },
  firstAction: { en: "First acted on", id: "Pertama ditindak" },
  details: { en: "Details", id: "Rincian" },
  open: { en: "Open", id: "Buka" },
  close: { en: "Close", id: "Tutup" },
  showLatest: { en: "Show latest", id: "Tampilkan terbaru" },
  capped: {
    en: "More than {{amount}} alerts match. The count and the pages stop there: search or filter to reach the rest.",
    id: "Lebih dari {{amount}} peringatan cocok. Hitungan dan halaman berhenti di situ: gunakan pencarian atau filter untuk melihat sisanya.",
  },
  none: { en: "No alerts", id: "Tidak ada peringatan" },
  noneInIncident: {
    en: "Alerts that are escalated or merged into this incident are listed here.",
    id: "Peringatan yang dieskalasi atau digabungkan ke insiden ini ditampilkan di sini.",
  },
  findAlerts: {
    en: "Find alerts to merge",
    id: "Cari peringatan untuk digabungkan",
  },
  eventsHint: {
    en: "Each time that the rule fired, as the source sent it.",
    id: "Setiap kali aturan terpicu, sebagaimana dikirim sumbernya.",
  },
  original: { en: "Original event", id: "Kejadian asli" },
  noEvents: { en: "No events", id: "Tidak ada kejadian" },
  noEntities: {
    en: "Its events name none.",
    id: "Kejadiannya tidak menyebut entitas.",
  },
  someEntities: {
    en: "The first {{shown}} of {{total}}.",
    id: "{{shown}} pertama dari {{total}}.",
  },
  acknowledgedBy: {
    en: "Acknowledged by {{name}}",
    id: "Ditanggapi oleh {{name}}",
  },
  escalatedBy: { en: "Escalated by {{name}}", id: "Dieskalasi oleh {{name}}" },
  dismissedBy: { en: "Dismissed by {{name}}", id: "Diabaikan oleh {{name}}" },
});
