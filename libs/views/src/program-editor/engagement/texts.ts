import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("assessment-editor-sections", {
  basics: { en: "Basics", id: "Informasi dasar" },
  service: {
    en: "Service (fixed once saved)",
    id: "Layanan (tidak dapat diubah setelah disimpan)",
  },
  cpp: {
    en: "A full manual test against a checklist, with a report and a certificate.",
    id: "Pengujian manual menyeluruh berdasarkan checklist, dengan laporan dan sertifikat.",
  },
  pva: {
    en: "A broad search for known weaknesses, each one confirmed by hand.",
    id: "Pencarian luas atas kelemahan yang sudah dikenal, masing-masing dipastikan secara manual.",
  },
  ppp: {
    en: "A manual test against a checklist, for teams that test often.",
    id: "Pengujian manual berdasarkan checklist, untuk tim yang rutin menguji.",
  },
  profile: {
    en: "A map of what outsiders can see: domains, hosts, documents and leaked accounts.",
    id: "Peta hal yang terlihat oleh pihak luar: domain, host, dokumen, dan akun yang bocor.",
  },
  byQuote: { en: "Priced by a quote.", id: "Harga melalui penawaran." },
  byCredit: { en: "Uses credit.", id: "Memakai kredit." },
  byCreditLeft_one: {
    en: "Uses credit: {{count}} day left.",
    id: "Memakai kredit: sisa {{count}} hari.",
  },
  byCreditLeft_other: {
    en: "Uses credit: {{count}} days left.",
    id: "Memakai kredit: sisa {{count}} hari.",
  },
  name: { en: "Assessment name", id: "Nama asesmen" },
  about: { en: "Summary", id: "Ringkasan" },
  aboutHint: {
    en: "Optional. What is being tested, and why.",
    id: "Opsional. Apa yang diuji, dan untuk apa.",
  },

  targets: { en: "Targets", id: "Target" },
  targetsHint: {
    en: "List only what the company has the right to have tested.",
    id: "Cantumkan hanya aset yang berhak diujikan oleh perusahaan.",
  },

  plan: { en: "Method and schedule", id: "Metode dan jadwal" },
  planHint: {
    en: "Both dates are included, by Jakarta time.",
    id: "Tanggal mulai dan selesai ikut dihitung, menurut WIB.",
  },
  methodology: { en: "Methodology", id: "Metodologi" },
  methodologyHint: {
    en: "Pick a suggestion, or write your own. It is printed in the report.",
    id: "Pilih dari saran, atau tulis sendiri. Metodologi dicantumkan dalam laporan.",
  },
  start_date: { en: "Start date", id: "Tanggal mulai" },
  end_date: { en: "End date", id: "Tanggal selesai" },
  duration_in_days: { en: "Days of work", id: "Jumlah hari kerja" },
  daysHint: { en: "For the whole team.", id: "Untuk seluruh tim." },
  creditHint: {
    en: "Each uses a day of credit. The company has {{count}}.",
    id: "Tiap hari memakai satu hari kredit. Perusahaan memiliki {{count}}.",
  },
  duration_in_hours: { en: "Total hours", id: "Total jam" },
  hoursADay_one: { en: "{{count}} hour a day.", id: "{{count}} jam per hari." },
  hoursADay_other: {
    en: "{{count}} hours a day.",
    id: "{{count}} jam per hari.",
  },

  rules: { en: "Rules", id: "Aturan" },
  rulesHint: {
    en: "They authorise the work in the company's name. Read them, and change what does not fit.",
    id: "Aturan ini mengizinkan pekerjaan atas nama perusahaan. Bacalah, lalu ubah yang tidak sesuai.",
  },
  policy: { en: "Rules of engagement", id: "Aturan pengujian" },
  policyHint: {
    en: "Put no passwords here. Test accounts have their own tab, once this is submitted.",
    id: "Jangan menulis kata sandi di sini. Akun uji punya tab sendiri setelah asesmen diajukan.",
  },

  team: { en: "Guardians", id: "Guardian" },
  teamHint: {
    en: "Ronda's staff assign them. No other guardian knows that this assessment exists.",
    id: "Guardian ditugaskan oleh staf Ronda. Guardian lain tidak tahu bahwa asesmen ini ada.",
  },
});
