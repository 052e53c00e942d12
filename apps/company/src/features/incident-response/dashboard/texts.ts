import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("response-dashboard", {
  title: { en: "Incident response", id: "Tanggap insiden" },
  subtitle: {
    en: "What needs you now, and how your response has gone.",
    id: "Apa yang perlu ditangani sekarang, dan bagaimana penanganannya sejauh ini.",
  },

  clocks: { en: "Running clocks", id: "Tenggat berjalan" },
  noClocks: {
    en: "No legal deadline or response clock is running.",
    id: "Tidak ada tenggat hukum atau tenggat penanganan yang berjalan.",
  },
  firstClocks: {
    en: "Of {{all}} response clocks, the {{shown}} that are due first.",
    id: "{{shown}} yang paling mendesak dari {{all}} tenggat penanganan.",
  },
  newAlerts: { en: "New alerts", id: "Peringatan baru" },
  openIncidents: { en: "Open incidents", id: "Insiden terbuka" },

  figures: { en: "Over the period", id: "Selama periode ini" },
  eachMinute: { en: "Updated every minute", id: "Diperbarui tiap menit" },
  updated: {
    en: "Updated every minute, last on",
    id: "Diperbarui tiap menit, terakhir",
  },
  alerts: { en: "Alerts", id: "Peringatan" },
  alertsHint: {
    en: "Last seen in the period",
    id: "Terakhir terlihat pada periode ini",
  },
  acknowledge: { en: "Time to acknowledge", id: "Waktu menanggapi" },
  acknowledgeBasis_one: { en: "Of 1 alert", id: "Dari 1 peringatan" },
  acknowledgeBasis_other: {
    en: "Median of {{number}} alerts",
    id: "Median dari {{number}} peringatan",
  },
  acknowledgeNone: {
    en: "No alert has been acted on",
    id: "Belum ada peringatan yang ditanggapi",
  },
  resolve: { en: "Time to resolve", id: "Waktu penyelesaian" },
  resolveBasis_one: {
    en: "Of 1 closed incident",
    id: "Dari 1 insiden yang ditutup",
  },
  resolveBasis_other: {
    en: "Median of {{number}} closed incidents",
    id: "Median dari {{number}} insiden yang ditutup",
  },
  resolveNone: {
    en: "No incident was closed",
    id: "Tidak ada insiden yang ditutup",
  },
  trend: { en: "Alerts over time", id: "Peringatan dari waktu ke waktu" },
  trendHint: {
    en: "Each counts once, when it was last seen.",
    id: "Masing-masing dihitung sekali, saat terakhir terlihat.",
  },
  quiet: {
    en: "No alert was seen in this period.",
    id: "Tidak ada peringatan pada periode ini.",
  },
  topEntities: { en: "Top entities", id: "Entitas teratas" },
  topSources: { en: "Top sources", id: "Sumber teratas" },
  byAlerts: { en: "By number of alerts", id: "Menurut jumlah peringatan" },
  none: { en: "None in this period.", id: "Tidak ada pada periode ini." },

  map: { en: "Where they came from", id: "Asal peringatan" },
  mapHint: {
    en: "Every event that you may see, counted exactly. Only your company sees this map.",
    id: "Setiap kejadian yang boleh Anda lihat dihitung apa adanya. Hanya perusahaan Anda yang melihat peta ini.",
  },
  publicMap: { en: "Public map", id: "Peta publik" },
  noOrigins: {
    en: "No origins in this period",
    id: "Tidak ada data asal pada periode ini",
  },
  noOriginsHint: {
    en: "An event is on the map when it comes from a public IP address.",
    id: "Kejadian tampil di peta jika berasal dari alamat IP publik.",
  },

  start: { en: "Get started", id: "Mulai di sini" },
  startHint: {
    en: "Charts and a map appear here with your first alert.",
    id: "Grafik dan peta tampil di sini begitu peringatan pertama masuk.",
  },
  askToStart: {
    en: "Charts appear with your first alert. Ask your company's owner to add a source.",
    id: "Grafik tampil begitu peringatan pertama masuk. Minta pemilik perusahaan menambahkan sumber.",
  },
  sourceStep: { en: "Add a source", id: "Tambahkan sumber" },
  sourceHint: {
    en: "Wazuh, Suricata, or anything that can send JSON. Each source gets its own key.",
    id: "Wazuh, Suricata, atau apa pun yang dapat mengirim JSON. Setiap sumber punya kuncinya sendiri.",
  },
  sourceLink: { en: "Go to set-up", id: "Buka penyiapan" },
  sendStep: { en: "Send your first alerts", id: "Kirim peringatan pertama" },
  sendHint: {
    en: "Post them with the source's key, or upload a file of them.",
    id: "Kirim dengan kunci sumber, atau unggah berkasnya.",
  },
  sendLink: { en: "Go to alerts", id: "Buka peringatan" },
  incidentStep: {
    en: "Open an incident when something happens",
    id: "Buka insiden saat terjadi sesuatu",
  },
  incidentHint: {
    en: "From an alert, or by hand: you need no source for that.",
    id: "Dari peringatan, atau secara manual tanpa perlu sumber.",
  },
  incidentLink: { en: "Go to incidents", id: "Lihat insiden" },
});
